<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <!-- Jammers. A technique’s figure is the stress that it costs. -->
  <pilot id="topaz-701" name="Topaz 701" origin="rulebook" aircraft="yak-28pp">
    <text>Lavrenty Osipov’s operator can shrink a radar’s world to a few kilometers.</text>
    <level xp="4" sirena="1" buket="2">
      <okay max-stress="3"/>
      <shaken max-stress="6"/>
    </level>
    <level xp="5" sirena="1" buket="2">
      <okay max-stress="4"/>
      <shaken max-stress="7"/>
    </level>
    <level xp="7" cool="1" sirena="1" buket="1">
      <okay max-stress="5"/>
      <shaken max-stress="8"/>
    </level>
    <level xp="9" cool="1" sirena="1" buket="1">
      <okay max-stress="6"/>
      <shaken max-stress="9"/>
    </level>
    <level xp="12" cool="2" sirena="1" landysh="2" buket="1">
      <okay max-stress="8"/>
      <shaken max-stress="11"/>
    </level>
    <level cool="2" sirena="0" landysh="1" buket="1">
      <okay max-stress="10"/>
      <shaken max-stress="13"/>
    </level>
  </pilot>
  <pilot id="topaz-702" name="Topaz 702" origin="rulebook" aircraft="yak-28pp">
    <text>Emil Gafurov has made a life’s study of the Hawk.</text>
    <level xp="4" sirena="1" fasol="2">
      <okay max-stress="3"/>
      <shaken max-stress="6"/>
    </level>
    <level xp="5" sirena="1" fasol="2">
      <okay max-stress="4"/>
      <shaken max-stress="7"/>
    </level>
    <level xp="7" cool="1" sirena="1" fasol="1">
      <okay max-stress="5"/>
      <shaken max-stress="8"/>
    </level>
    <level xp="9" cool="1" sirena="1" fasol="1">
      <okay max-stress="6"/>
      <shaken max-stress="9"/>
    </level>
    <level xp="12" cool="2" sirena="1" buket="2" fasol="1">
      <okay max-stress="8"/>
      <shaken max-stress="11"/>
    </level>
    <level cool="2" sirena="1" buket="1" fasol="0">
      <okay max-stress="10"/>
      <shaken max-stress="13"/>
    </level>
  </pilot>
  <pilot id="topaz-703" name="Topaz 703" origin="sortie" aircraft="yak-28pp">
    <text>Rem Chernyak makes so much noise that nobody can find the source.</text>
    <level xp="4" landysh="2">
      <okay max-stress="4"/>
      <shaken max-stress="7"/>
    </level>
    <level xp="5" landysh="1">
      <okay max-stress="5"/>
      <shaken max-stress="8"/>
    </level>
    <level xp="7" sirena="2" landysh="1">
      <okay max-stress="6"/>
      <shaken max-stress="9"/>
    </level>
    <level xp="9" cool="1" sirena="2" landysh="1" fasol="2">
      <okay max-stress="7"/>
      <shaken max-stress="10"/>
    </level>
    <level xp="12" cool="1" sirena="1" landysh="1" fasol="2">
      <okay max-stress="9"/>
      <shaken max-stress="12"/>
    </level>
    <level cool="2" sirena="1" landysh="0" fasol="1">
      <okay max-stress="11"/>
      <shaken max-stress="14"/>
    </level>
  </pilot>
  <pilot id="topaz-704" name="Topaz 704" origin="sortie" aircraft="yak-28pp">
    <text>Veniamin Stolyarov switches everything on, and pays for it in headaches.</text>
    <level xp="5" sirena="2">
      <okay max-stress="4"/>
      <shaken max-stress="8"/>
    </level>
    <level xp="6" sirena="2" landysh="2" fasol="2">
      <okay max-stress="5"/>
      <shaken max-stress="9"/>
    </level>
    <level xp="8" cool="1" sirena="2" landysh="2" buket="2" fasol="2">
      <okay max-stress="6"/>
      <shaken max-stress="10"/>
    </level>
    <level xp="10" cool="1" sirena="1" landysh="2" buket="2" fasol="2">
      <okay max-stress="7"/>
      <shaken max-stress="11"/>
    </level>
    <level xp="13" cool="1" sirena="1" landysh="1" buket="2" fasol="2">
      <okay max-stress="9"/>
      <shaken max-stress="13"/>
    </level>
    <level cool="2" sirena="1" landysh="1" buket="1" fasol="1">
      <okay max-stress="11"/>
      <shaken max-stress="15"/>
    </level>
  </pilot>

  <!-- Airborne early warning -->
  <pilot id="beacon-711" name="Beacon 711" origin="sortie" aircraft="tu-126">
    <text>Afanasy Kudrin’s controllers talk each fighter onto a tail.</text>
    <level xp="4" awareness="1">
      <okay max-stress="3" air="1"/>
      <shaken max-stress="6"/>
    </level>
    <level xp="5" awareness="2" cool="1" ignore="10">
      <okay max-stress="4" air="2"/>
      <shaken max-stress="7" air="1"/>
    </level>
    <level xp="7" awareness="3" cool="2" ignore="9">
      <okay max-stress="5" air="2"/>
      <shaken max-stress="8" air="1"/>
    </level>
    <level xp="9" awareness="3" cool="2" ignore="8">
      <okay max-stress="6" air="2"/>
      <shaken max-stress="9" air="1"/>
    </level>
    <level xp="12" awareness="3" cool="2" ignore="8">
      <okay max-stress="8" air="3"/>
      <shaken max-stress="11" air="2"/>
    </level>
    <level awareness="4" cool="3" ignore="7">
      <okay max-stress="10" air="3"/>
      <shaken max-stress="13" air="2"/>
    </level>
  </pilot>
  <pilot id="beacon-712" name="Beacon 712" origin="sortie" aircraft="tu-126">
    <text>Ilarion Maslov smells trouble an hour away, and routes you round it.</text>
    <level xp="4" awareness="1" ignore="9">
      <okay max-stress="3"/>
      <shaken max-stress="6"/>
    </level>
    <level xp="5" awareness="1" ignore="8">
      <okay max-stress="4"/>
      <shaken max-stress="7"/>
    </level>
    <level xp="7" awareness="1" cool="1" ignore="7">
      <okay max-stress="5"/>
      <shaken max-stress="8"/>
    </level>
    <level xp="9" awareness="2" cool="1" ignore="6">
      <okay max-stress="6"/>
      <shaken max-stress="9"/>
    </level>
    <level xp="12" awareness="2" cool="1" ignore="5">
      <okay max-stress="8" air="1"/>
      <shaken max-stress="11"/>
    </level>
    <level awareness="3" cool="2" ignore="4">
      <okay max-stress="10" air="1"/>
      <shaken max-stress="13"/>
    </level>
  </pilot>
  <pilot id="beacon-713" name="Beacon 713" origin="sortie" aircraft="tu-126">
    <text>Davit Melikyan keeps up a commentary like a football broadcast.</text>
    <level xp="4" awareness="1">
      <okay max-stress="4"/>
      <shaken max-stress="7"/>
    </level>
    <level xp="5" awareness="2">
      <okay max-stress="5"/>
      <shaken max-stress="8"/>
    </level>
    <level xp="7" awareness="3" ignore="10">
      <okay max-stress="6"/>
      <shaken max-stress="9"/>
    </level>
    <level xp="9" awareness="3" cool="1" ignore="9">
      <okay max-stress="7"/>
      <shaken max-stress="10"/>
    </level>
    <level xp="12" awareness="4" cool="1" ignore="9">
      <okay max-stress="9"/>
      <shaken max-stress="12"/>
    </level>
    <level awareness="5" cool="2" ignore="8">
      <okay max-stress="11"/>
      <shaken max-stress="14"/>
    </level>
  </pilot>
  <pilot id="zenith-721" name="Zenith 721" origin="sortie" aircraft="a-50">
    <text>Samuil Brodov’s crew sees the columns on the roads as well as the fighters.</text>
    <level xp="4">
      <okay max-stress="3" air="1"/>
      <shaken max-stress="6"/>
    </level>
    <level xp="5" awareness="1" ignore="10">
      <okay max-stress="4" air="1" ground="1"/>
      <shaken max-stress="7"/>
    </level>
    <level xp="7" awareness="1" cool="1" ignore="9">
      <okay max-stress="5" air="1" ground="1"/>
      <shaken max-stress="8"/>
    </level>
    <level xp="9" awareness="2" cool="1" ignore="8">
      <okay max-stress="6" air="1" ground="1"/>
      <shaken max-stress="9"/>
    </level>
    <level xp="12" awareness="2" cool="1" ignore="8">
      <okay max-stress="8" air="2" ground="1"/>
      <shaken max-stress="11" air="1"/>
    </level>
    <level awareness="3" cool="2" ignore="7">
      <okay max-stress="10" air="2" ground="2"/>
      <shaken max-stress="13" air="1" ground="1"/>
    </level>
  </pilot>
  <pilot id="zenith-722" name="Zenith 722" origin="sortie" aircraft="a-50">
    <text>Nestor Palamar has never yet been surprised.</text>
    <level xp="4" awareness="1" ignore="8">
      <okay max-stress="3"/>
      <shaken max-stress="6"/>
    </level>
    <level xp="5" awareness="2" ignore="7">
      <okay max-stress="4"/>
      <shaken max-stress="7"/>
    </level>
    <level xp="7" awareness="2" cool="1" ignore="6">
      <okay max-stress="5" air="1"/>
      <shaken max-stress="8"/>
    </level>
    <level xp="9" awareness="3" cool="1" ignore="5">
      <okay max-stress="6" air="1"/>
      <shaken max-stress="9"/>
    </level>
    <level xp="12" awareness="3" cool="1" ignore="4">
      <okay max-stress="8" air="1"/>
      <shaken max-stress="11"/>
    </level>
    <level awareness="4" cool="2" ignore="3">
      <okay max-stress="10" air="1"/>
      <shaken max-stress="13"/>
    </level>
  </pilot>
  <pilot id="zenith-723" name="Zenith 723" origin="sortie" aircraft="a-50">
    <text>Ravil Sabitov flew fighters until his back gave out, and thinks like one still.</text>
    <level xp="4" awareness="1">
      <okay max-stress="4" air="1"/>
      <shaken max-stress="7"/>
    </level>
    <level xp="5" awareness="1">
      <okay max-stress="5" air="1"/>
      <shaken max-stress="8"/>
    </level>
    <level xp="7" awareness="2">
      <okay max-stress="6" air="2"/>
      <shaken max-stress="9" air="1"/>
    </level>
    <level xp="9" awareness="2" cool="1" ignore="10">
      <okay max-stress="7" air="2"/>
      <shaken max-stress="10" air="1"/>
    </level>
    <level xp="12" awareness="3" cool="1" ignore="9">
      <okay max-stress="9" air="2" ground="1"/>
      <shaken max-stress="12" air="1"/>
    </level>
    <level awareness="3" cool="2" ignore="8">
      <okay max-stress="11" air="3" ground="1"/>
      <shaken max-stress="14" air="2"/>
    </level>
  </pilot>

  <!-- Ground control -->
  <pilot id="amber-control" name="Amber Control" origin="sortie" aircraft="p-35">
    <text>Major Denisov puts you behind the enemy, with the sun at your back.</text>
    <level xp="7">
      <okay max-stress="3"/>
      <shaken max-stress="3"/>
    </level>
    <level xp="9">
      <okay max-stress="4" air="1"/>
      <shaken max-stress="4" air="1"/>
    </level>
    <level xp="12" awareness="1">
      <okay max-stress="5" air="1"/>
      <shaken max-stress="5" air="1"/>
    </level>
    <level xp="15" awareness="1" ignore="10">
      <okay max-stress="6" air="1"/>
      <shaken max-stress="6" air="1"/>
    </level>
    <level xp="18" awareness="2" ignore="9">
      <okay max-stress="8" air="2"/>
      <shaken max-stress="8" air="2"/>
    </level>
    <level awareness="2" ignore="8">
      <okay max-stress="10" air="2"/>
      <shaken max-stress="10" air="2"/>
    </level>
  </pilot>
  <pilot id="birch-control" name="Birch Control" origin="sortie" aircraft="p-35">
    <text>Captain Orlova has walked the front line, and knows each ridge that hides a gun.</text>
    <level xp="7">
      <okay max-stress="3"/>
      <shaken max-stress="3"/>
    </level>
    <level xp="9">
      <okay max-stress="4"/>
      <shaken max-stress="4"/>
    </level>
    <level xp="12">
      <okay max-stress="5" ground="1"/>
      <shaken max-stress="5" ground="1"/>
    </level>
    <level xp="15" awareness="1">
      <okay max-stress="6" ground="1"/>
      <shaken max-stress="6" ground="1"/>
    </level>
    <level xp="18" awareness="1" ecm="1">
      <okay max-stress="8" ground="1"/>
      <shaken max-stress="8" ground="1"/>
    </level>
    <level awareness="2" ecm="1">
      <okay max-stress="10" ground="2"/>
      <shaken max-stress="10" ground="2"/>
    </level>
  </pilot>
  <pilot id="cedar-control" name="Cedar Control" origin="sortie" aircraft="p-35">
    <text>Captain Nowicki says little, and always a moment before you need it.</text>
    <level xp="7" awareness="1">
      <okay max-stress="3"/>
      <shaken max-stress="3"/>
    </level>
    <level xp="9" awareness="1">
      <okay max-stress="4"/>
      <shaken max-stress="4"/>
    </level>
    <level xp="12" awareness="2" ignore="10">
      <okay max-stress="5"/>
      <shaken max-stress="5"/>
    </level>
    <level xp="15" awareness="3" ignore="9">
      <okay max-stress="6"/>
      <shaken max-stress="6"/>
    </level>
    <level xp="18" awareness="3" ignore="9">
      <okay max-stress="8"/>
      <shaken max-stress="8"/>
    </level>
    <level awareness="4" ignore="8">
      <okay max-stress="10"/>
      <shaken max-stress="10"/>
    </level>
  </pilot>
  <pilot id="granite-control" name="Granite Control" origin="sortie" aircraft="p-14">
    <text>Colonel Zhdanko sees them take off from their own airfields.</text>
    <level xp="7" ignore="9">
      <okay max-stress="3"/>
      <shaken max-stress="3"/>
    </level>
    <level xp="9" ignore="8">
      <okay max-stress="4"/>
      <shaken max-stress="4"/>
    </level>
    <level xp="12" ignore="7">
      <okay max-stress="5" air="1"/>
      <shaken max-stress="5" air="1"/>
    </level>
    <level xp="15" awareness="1" ignore="6">
      <okay max-stress="6" air="1"/>
      <shaken max-stress="6" air="1"/>
    </level>
    <level xp="18" awareness="1" ignore="5">
      <okay max-stress="8" air="1"/>
      <shaken max-stress="8" air="1"/>
    </level>
    <level awareness="2" ignore="4">
      <okay max-stress="10" air="2"/>
      <shaken max-stress="10" air="2"/>
    </level>
  </pilot>
  <pilot id="quartz-control" name="Quartz Control" origin="sortie" aircraft="p-14">
    <text>Major Reinholt listens to the enemy’s radars, and tells you which way to lie.</text>
    <level xp="7" ecm="1">
      <okay max-stress="3"/>
      <shaken max-stress="3"/>
    </level>
    <level xp="9" awareness="1" ecm="1">
      <okay max-stress="4"/>
      <shaken max-stress="4"/>
    </level>
    <level xp="12" awareness="1" ecm="2">
      <okay max-stress="5"/>
      <shaken max-stress="5"/>
    </level>
    <level xp="15" awareness="1" ecm="2" ignore="10">
      <okay max-stress="6"/>
      <shaken max-stress="6"/>
    </level>
    <level xp="18" awareness="2" ecm="2" ignore="9">
      <okay max-stress="8"/>
      <shaken max-stress="8"/>
    </level>
    <level awareness="2" ecm="3" ignore="8">
      <okay max-stress="10"/>
      <shaken max-stress="10"/>
    </level>
  </pilot>
  <pilot id="larch-control" name="Larch Control" origin="sortie" aircraft="st-68">
    <text>Captain Gordin’s new screens show what is hiding in the valleys.</text>
    <level xp="7">
      <okay max-stress="3"/>
      <shaken max-stress="3"/>
    </level>
    <level xp="9">
      <okay max-stress="4" air="1"/>
      <shaken max-stress="4" air="1"/>
    </level>
    <level xp="12" awareness="1" ecm="1">
      <okay max-stress="5" air="1"/>
      <shaken max-stress="5" air="1"/>
    </level>
    <level xp="15" awareness="1" ecm="1">
      <okay max-stress="6" air="1"/>
      <shaken max-stress="6" air="1"/>
    </level>
    <level xp="18" awareness="2" ecm="1">
      <okay max-stress="8" air="1"/>
      <shaken max-stress="8" air="1"/>
    </level>
    <level awareness="2" ecm="2">
      <okay max-stress="10" air="2"/>
      <shaken max-stress="10" air="2"/>
    </level>
  </pilot>
  <pilot id="rowan-control" name="Rowan Control" origin="sortie" aircraft="st-68">
    <text>Lieutenant Belaya moves up with the tanks, and sees what they see.</text>
    <level xp="7">
      <okay max-stress="3"/>
      <shaken max-stress="3"/>
    </level>
    <level xp="9" ignore="10">
      <okay max-stress="4" ground="1"/>
      <shaken max-stress="4" ground="1"/>
    </level>
    <level xp="12" ignore="9">
      <okay max-stress="5" ground="1"/>
      <shaken max-stress="5" ground="1"/>
    </level>
    <level xp="15" awareness="1" ignore="9">
      <okay max-stress="6" ground="1"/>
      <shaken max-stress="6" ground="1"/>
    </level>
    <level xp="18" awareness="1" ignore="8">
      <okay max-stress="8" ground="2"/>
      <shaken max-stress="8" ground="2"/>
    </level>
    <level awareness="2" ignore="7">
      <okay max-stress="10" ground="2"/>
      <shaken max-stress="10" ground="2"/>
    </level>
  </pilot>
  <pilot id="anchor-control" name="Anchor Control" origin="sortie" aircraft="mr-600">
    <text>Commander Ushatov guides fighters from a room that rolls twenty degrees.</text>
    <level xp="7">
      <okay max-stress="3"/>
      <shaken max-stress="3"/>
    </level>
    <level xp="9" awareness="1">
      <okay max-stress="4"/>
      <shaken max-stress="4"/>
    </level>
    <level xp="12" awareness="2" ignore="9">
      <okay max-stress="5" air="1"/>
      <shaken max-stress="5" air="1"/>
    </level>
    <level xp="15" awareness="2" ignore="9">
      <okay max-stress="6" air="1"/>
      <shaken max-stress="6" air="1"/>
    </level>
    <level xp="18" awareness="3" ignore="8">
      <okay max-stress="8" air="1"/>
      <shaken max-stress="8" air="1"/>
    </level>
    <level awareness="3" ignore="7">
      <okay max-stress="10" air="2"/>
      <shaken max-stress="10" air="2"/>
    </level>
  </pilot>
  <pilot id="compass-control" name="Compass Control" origin="sortie" aircraft="mr-600">
    <text>Lieutenant Kaverin knows every Western ship by the sound of its radar.</text>
    <level xp="7">
      <okay max-stress="3"/>
      <shaken max-stress="3"/>
    </level>
    <level xp="9" ecm="1">
      <okay max-stress="4"/>
      <shaken max-stress="4"/>
    </level>
    <level xp="12" ecm="1">
      <okay max-stress="5" ground="1"/>
      <shaken max-stress="5" ground="1"/>
    </level>
    <level xp="15" awareness="1" ecm="1">
      <okay max-stress="6" ground="1"/>
      <shaken max-stress="6" ground="1"/>
    </level>
    <level xp="18" awareness="1" ecm="2">
      <okay max-stress="8" ground="1"/>
      <shaken max-stress="8" ground="1"/>
    </level>
    <level awareness="1" ecm="2">
      <okay max-stress="10" ground="2"/>
      <shaken max-stress="10" ground="2"/>
    </level>
  </pilot>
</pack>
