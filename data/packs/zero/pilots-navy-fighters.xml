<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <!-- A6M2 -->
  <pilot id="chiba" name="Chiba" origin="rulebook" aircraft="a6m2">
    <text>A hunter’s son from the northern hills, who was a fine shot before he ever flew.</text>
    <level xp="5">
      <okay max-stress="2" air="1" ground="-3"/>
      <shaken max-stress="4" air="-1" ground="-5"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="1" ground="-2"/>
      <shaken max-stress="5" air="-1" ground="-4"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="2" ground="-2"/>
      <shaken max-stress="7" air="0" ground="-4"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" fast="true" air="2" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="0" ground="-4"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="3" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="1" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="4" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="2" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="matsuda" name="Matsuda" origin="rulebook" aircraft="a6m2">
    <text>
      The youngest in the ready room, he asks about everything and never has to be told twice.
    </text>
    <level xp="2">
      <okay max-stress="2" air="0" ground="-3"/>
      <shaken max-stress="4" air="-2" ground="-5"/>
    </level>
    <level xp="3">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="5" air="-2" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="4" air="1" ground="-2"/>
      <shaken max-stress="7" air="-1" ground="-4"/>
    </level>
    <level xp="7" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="yamazaki" name="Yamazaki" origin="rulebook" aircraft="a6m2">
    <text>A former sprinter who is always the first to open fire.</text>
    <level xp="5">
      <okay max-stress="2" fast="true" air="0" ground="-3"/>
      <shaken max-stress="4" air="-2" ground="-5"/>
    </level>
    <level xp="6">
      <okay max-stress="3" fast="true" air="0" ground="-2"/>
      <shaken max-stress="5" air="-2" ground="-4"/>
    </level>
    <level xp="8">
      <okay max-stress="4" fast="true" air="1" ground="-2"/>
      <shaken max-stress="7" air="-1" ground="-4"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" fast="true" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="11" fast="true" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="ima" name="Ima" origin="rulebook" aircraft="a6m2">
    <text>A fisherman’s son, as much at home strafing a deck as in a dogfight.</text>
    <level xp="5">
      <okay max-stress="2" air="0" ground="-1"/>
      <shaken max-stress="4" air="-2" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="0" ground="0"/>
      <shaken max-stress="5" air="-2" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="1" ground="0"/>
      <shaken max-stress="7" air="-1" ground="-2"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="0" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-2"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="1" aggression="1"/>
      <shaken max-stress="11" air="1" ground="-1" aggression="0"/>
    </level>
  </pilot>
  <pilot id="hara" name="Hara" origin="rulebook" aircraft="a6m2">
    <text>A temple-raised man who comes back from any fight as calm as he left.</text>
    <level xp="5" cool="1">
      <okay max-stress="2" air="0" ground="-3"/>
      <shaken max-stress="4" air="-2" ground="-5"/>
    </level>
    <level xp="6" cool="1">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="5" air="-2" ground="-4"/>
    </level>
    <level xp="8" cool="1">
      <okay max-stress="4" air="1" ground="-2"/>
      <shaken max-stress="7" air="-1" ground="-4"/>
    </level>
    <level xp="11" cool="2">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="14" awareness="1" cool="2">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="3" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="kuma" name="Kuma" origin="rulebook" aircraft="a6m2">
    <text>
      Built like a bear and set in his ways, he presses every attack and shrugs off the strain.
    </text>
    <level xp="7">
      <okay max-stress="4" air="0" ground="-3" aggression="0"/>
      <shaken max-stress="6" air="-1" ground="-4"/>
    </level>
    <level xp="9">
      <okay max-stress="5" air="0" ground="-2" aggression="0"/>
      <shaken max-stress="7" air="-1" ground="-3"/>
    </level>
    <level xp="11">
      <okay max-stress="6" air="1" ground="-2" aggression="1"/>
      <shaken max-stress="9" air="0" ground="-3" aggression="0"/>
    </level>
    <level xp="14" cool="1">
      <okay max-stress="7" fast="true" air="1" ground="-2" aggression="1"/>
      <shaken max-stress="10" air="0" ground="-3" aggression="0"/>
    </level>
    <level xp="18" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="-1" aggression="2"/>
      <shaken max-stress="11" air="1" ground="-2" aggression="1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="9" fast="true" air="3" ground="-1" aggression="2"/>
      <shaken max-stress="13" air="2" ground="-2" aggression="1"/>
    </level>
  </pilot>
  <pilot id="miura" name="Miura" origin="rulebook" aircraft="a6m2">
    <text>A former ship’s lookout who sees the enemy long before anyone else.</text>
    <level xp="5" awareness="1">
      <okay max-stress="2" air="0" ground="-3"/>
      <shaken max-stress="4" air="-2" ground="-5"/>
    </level>
    <level xp="6" awareness="1">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="5" air="-2" ground="-4"/>
    </level>
    <level xp="8" awareness="1">
      <okay max-stress="4" air="1" ground="-2"/>
      <shaken max-stress="7" air="-1" ground="-4"/>
    </level>
    <level xp="11" awareness="2" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="14" awareness="2" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="3" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="shyu" name="Shyu" origin="rulebook" aircraft="a6m2">
    <text>A kendo teacher whose resolve shows when all seems lost.</text>
    <level xp="5" spirit="1">
      <okay max-stress="2" air="0" ground="-3"/>
      <shaken max-stress="4" air="-2" ground="-5"/>
    </level>
    <level xp="6" spirit="1">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="5" air="-2" ground="-4"/>
    </level>
    <level xp="8" spirit="1">
      <okay max-stress="4" air="1" ground="-2"/>
      <shaken max-stress="7" air="-1" ground="-4"/>
    </level>
    <level xp="11" cool="1" spirit="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="14" awareness="1" cool="1" spirit="2">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="2">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="arai" name="Arai" origin="rulebook" aircraft="a6m2">
    <text>A brilliant, quick shot whose nerves are wound too tight.</text>
    <level xp="5">
      <okay max-stress="1" fast="true" air="1" ground="-3"/>
      <shaken max-stress="3" air="-1" ground="-5"/>
    </level>
    <level xp="6">
      <okay max-stress="2" fast="true" air="1" ground="-2"/>
      <shaken max-stress="4" air="-1" ground="-4"/>
    </level>
    <level xp="8">
      <okay max-stress="3" fast="true" air="2" ground="-2"/>
      <shaken max-stress="6" air="0" ground="-4"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="4" fast="true" air="2" ground="-2" aggression="0"/>
      <shaken max-stress="7" air="0" ground="-4"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="3" ground="-1" aggression="0"/>
      <shaken max-stress="8" fast="true" air="1" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="6" fast="true" air="4" ground="-1" aggression="1"/>
      <shaken max-stress="10" fast="true" air="2" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="fujino" name="Fujino" origin="sortie" aircraft="a6m2">
    <text>A coal miner’s son who can fly day after day without wearing down.</text>
    <level xp="5">
      <okay max-stress="4" air="0" ground="-3"/>
      <shaken max-stress="6" air="-1" ground="-4"/>
    </level>
    <level xp="6">
      <okay max-stress="5" air="0" ground="-2"/>
      <shaken max-stress="7" air="-1" ground="-3"/>
    </level>
    <level xp="8">
      <okay max-stress="6" air="1" ground="-2"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="7" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="10" air="0" ground="-3"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="11" air="1" ground="-2"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="9" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="13" air="2" ground="-2" aggression="0"/>
    </level>
  </pilot>
  <pilot id="kurata" name="Kurata" origin="sortie" aircraft="a6m2">
    <text>A dockside brawler who would rather ram than break off.</text>
    <level xp="5">
      <okay max-stress="2" air="0" ground="-3" aggression="0"/>
      <shaken max-stress="4" air="-2" ground="-5"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="0" ground="-2" aggression="0"/>
      <shaken max-stress="5" air="-2" ground="-4"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="1" ground="-2" aggression="1"/>
      <shaken max-stress="7" air="-1" ground="-4" aggression="0"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="1"/>
      <shaken max-stress="8" air="-1" ground="-4" aggression="0"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="2"/>
      <shaken max-stress="9" air="0" ground="-3" aggression="1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="2"/>
      <shaken max-stress="11" air="1" ground="-3" aggression="1"/>
    </level>
  </pilot>
  <pilot id="senda" name="Senda" origin="sortie" aircraft="a6m2">
    <text>A careful surveyor who notices everything, keeps his head and takes no risks.</text>
    <level xp="5" awareness="1" cool="1">
      <okay max-stress="2" air="0" ground="-3"/>
      <shaken max-stress="4" air="-2" ground="-5"/>
    </level>
    <level xp="6" awareness="1" cool="1">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="5" air="-2" ground="-4"/>
    </level>
    <level xp="8" awareness="1" cool="1">
      <okay max-stress="4" air="1" ground="-2"/>
      <shaken max-stress="7" air="-1" ground="-4"/>
    </level>
    <level xp="11" awareness="2" cool="2">
      <okay max-stress="5" fast="true" air="1" ground="-2"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="14" awareness="2" cool="2">
      <okay max-stress="6" fast="true" air="2" ground="-1"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="3" cool="3" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="0"/>
      <shaken max-stress="11" air="1" ground="-3"/>
    </level>
  </pilot>

  <!-- A5M -->
  <pilot id="okabe" name="Okabe" origin="sortie" aircraft="a5m">
    <text>
      An unhurried old instructor, calm and precise, who will not give up his open cockpit.
    </text>
    <level xp="5" cool="1">
      <okay max-stress="2" air="1" ground="-3"/>
      <shaken max-stress="4" air="-1" ground="-5"/>
    </level>
    <level xp="6" cool="1">
      <okay max-stress="3" air="1" ground="-2"/>
      <shaken max-stress="5" air="-1" ground="-4"/>
    </level>
    <level xp="8" cool="1">
      <okay max-stress="4" air="2" ground="-2"/>
      <shaken max-stress="7" air="0" ground="-4"/>
    </level>
    <level xp="11" cool="2">
      <okay max-stress="5" air="2" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="0" ground="-4"/>
    </level>
    <level xp="14" awareness="1" cool="2">
      <okay max-stress="6" air="3" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="1" ground="-3"/>
    </level>
    <level awareness="1" cool="3" spirit="1">
      <okay max-stress="7" fast="true" air="4" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="2" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="tsuda" name="Tsuda" origin="sortie" aircraft="a5m">
    <text>A hotheaded cadet who is learning fast on a hand-me-down fighter.</text>
    <level xp="2">
      <okay max-stress="2" air="0" ground="-3" aggression="0"/>
      <shaken max-stress="4" air="-2" ground="-5"/>
    </level>
    <level xp="3">
      <okay max-stress="3" air="0" ground="-2" aggression="0"/>
      <shaken max-stress="5" air="-2" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="4" air="1" ground="-2" aggression="1"/>
      <shaken max-stress="7" air="-1" ground="-4" aggression="0"/>
    </level>
    <level xp="7" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="1"/>
      <shaken max-stress="8" air="-1" ground="-4" aggression="0"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="2"/>
      <shaken max-stress="9" air="0" ground="-3" aggression="1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="2"/>
      <shaken max-stress="11" air="1" ground="-3" aggression="1"/>
    </level>
  </pilot>

  <!-- A6M5 -->
  <pilot id="ogawa" name="Ogawa" origin="rulebook" aircraft="a6m5">
    <text>A sturdy former bomber pilot, better against ships and guns than against fighters.</text>
    <level xp="5">
      <okay max-stress="4" air="-1" ground="-1"/>
      <shaken max-stress="6" air="-2" ground="-2"/>
    </level>
    <level xp="6">
      <okay max-stress="5" air="-1" ground="0"/>
      <shaken max-stress="7" air="-2" ground="-1"/>
    </level>
    <level xp="8">
      <okay max-stress="6" air="0" ground="0"/>
      <shaken max-stress="9" air="-1" ground="-1"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="7" fast="true" air="0" ground="0" aggression="0"/>
      <shaken max-stress="10" air="-1" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="1" ground="1" aggression="0"/>
      <shaken max-stress="11" air="0" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="9" fast="true" air="2" ground="1" aggression="1"/>
      <shaken max-stress="13" air="1" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="hirano" name="Hirano" origin="sortie" aircraft="a6m5">
    <text>A watchmaker’s apprentice who counts his rounds and rarely wastes one.</text>
    <level xp="5">
      <okay max-stress="2" air="1" ground="-3"/>
      <shaken max-stress="4" air="-1" ground="-5"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="1" ground="-2"/>
      <shaken max-stress="5" air="-1" ground="-4"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="2" ground="-2"/>
      <shaken max-stress="7" air="0" ground="-4"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" fast="true" air="2" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="0" ground="-4"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="3" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="1" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="4" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="2" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="nagase" name="Nagase" origin="sortie" aircraft="a6m5">
    <text>A motorcycle racer who hits first and hard, and pays for it at night.</text>
    <level xp="5">
      <okay max-stress="1" fast="true" air="0" ground="-3" aggression="0"/>
      <shaken max-stress="3" air="-2" ground="-5"/>
    </level>
    <level xp="6">
      <okay max-stress="2" fast="true" air="0" ground="-2" aggression="0"/>
      <shaken max-stress="4" air="-2" ground="-4"/>
    </level>
    <level xp="8">
      <okay max-stress="3" fast="true" air="1" ground="-2" aggression="1"/>
      <shaken max-stress="6" air="-1" ground="-4" aggression="0"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="4" fast="true" air="1" ground="-2" aggression="1"/>
      <shaken max-stress="7" air="-1" ground="-4" aggression="0"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="2" ground="-1" aggression="2"/>
      <shaken max-stress="8" fast="true" air="0" ground="-3" aggression="1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="6" fast="true" air="3" ground="-1" aggression="2"/>
      <shaken max-stress="10" fast="true" air="1" ground="-3" aggression="1"/>
    </level>
  </pilot>
  <pilot id="uchida" name="Uchida" origin="sortie" aircraft="a6m5">
    <text>A student called up from his law books, devoted and quick to learn.</text>
    <level xp="2" spirit="1">
      <okay max-stress="2" air="0" ground="-3"/>
      <shaken max-stress="4" air="-2" ground="-5"/>
    </level>
    <level xp="3" spirit="1">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="5" air="-2" ground="-4"/>
    </level>
    <level xp="5" spirit="1">
      <okay max-stress="4" air="1" ground="-2"/>
      <shaken max-stress="7" air="-1" ground="-4"/>
    </level>
    <level xp="7" cool="1" spirit="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="9" awareness="1" cool="1" spirit="2">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="2">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="komori" name="Komori" origin="sortie" aircraft="a6m5">
    <text>A night-patrol pilot whose eyes miss nothing.</text>
    <level xp="5" awareness="1">
      <okay max-stress="2" air="0" ground="-3"/>
      <shaken max-stress="4" air="-2" ground="-5"/>
    </level>
    <level xp="6" awareness="1">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="5" air="-2" ground="-4"/>
    </level>
    <level xp="8" awareness="1">
      <okay max-stress="4" air="1" ground="-2"/>
      <shaken max-stress="7" air="-1" ground="-4"/>
    </level>
    <level xp="11" awareness="2" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="14" awareness="2" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="3" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="takagi" name="Takagi" origin="sortie" aircraft="a6m5">
    <text>Twice fished out of the sea, he is past being hurried or frightened.</text>
    <level xp="5" cool="1">
      <okay max-stress="4" air="0" ground="-3"/>
      <shaken max-stress="6" air="-1" ground="-4"/>
    </level>
    <level xp="6" cool="1">
      <okay max-stress="5" air="0" ground="-2"/>
      <shaken max-stress="7" air="-1" ground="-3"/>
    </level>
    <level xp="8" cool="1">
      <okay max-stress="6" air="1" ground="-2"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level xp="11" cool="2">
      <okay max-stress="7" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="10" air="0" ground="-3"/>
    </level>
    <level xp="14" awareness="1" cool="2">
      <okay max-stress="8" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="11" air="1" ground="-2"/>
    </level>
    <level awareness="1" cool="3" spirit="1">
      <okay max-stress="9" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="13" air="2" ground="-2" aggression="0"/>
    </level>
  </pilot>
  <pilot id="iwase" name="Iwase" origin="sortie" aircraft="a6m5">
    <text>A delivery pilot who is quick on the trigger and handy with a bomb.</text>
    <level xp="5">
      <okay max-stress="2" fast="true" air="0" ground="-1"/>
      <shaken max-stress="4" air="-2" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" fast="true" air="0" ground="0"/>
      <shaken max-stress="5" air="-2" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="4" fast="true" air="1" ground="0"/>
      <shaken max-stress="7" air="-1" ground="-2"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="0" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-2"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="1" aggression="0"/>
      <shaken max-stress="9" fast="true" air="0" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="1" aggression="1"/>
      <shaken max-stress="11" fast="true" air="1" ground="-1" aggression="0"/>
    </level>
  </pilot>

  <!-- J2M -->
  <pilot id="kanda" name="Kanda" origin="sortie" aircraft="j2m">
    <text>An interceptor specialist who closes in hard and cares for nothing on the ground.</text>
    <level xp="5">
      <okay max-stress="2" air="1" ground="-4" aggression="0"/>
      <shaken max-stress="4" air="-1" ground="-6"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="1" ground="-3" aggression="0"/>
      <shaken max-stress="5" air="-1" ground="-5"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="2" ground="-3" aggression="1"/>
      <shaken max-stress="7" air="0" ground="-5" aggression="0"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" fast="true" air="2" ground="-3" aggression="1"/>
      <shaken max-stress="8" air="0" ground="-5" aggression="0"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="3" ground="-2" aggression="2"/>
      <shaken max-stress="9" air="1" ground="-4" aggression="1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="4" ground="-2" aggression="2"/>
      <shaken max-stress="11" air="2" ground="-4" aggression="1"/>
    </level>
  </pilot>
  <pilot id="sugino" name="Sugino" origin="sortie" aircraft="j2m">
    <text>A test pilot who sees his chance early and takes it at full throttle.</text>
    <level xp="5" awareness="1">
      <okay max-stress="2" fast="true" air="0" ground="-3"/>
      <shaken max-stress="4" air="-2" ground="-5"/>
    </level>
    <level xp="6" awareness="1">
      <okay max-stress="3" fast="true" air="0" ground="-2"/>
      <shaken max-stress="5" air="-2" ground="-4"/>
    </level>
    <level xp="8" awareness="1">
      <okay max-stress="4" fast="true" air="1" ground="-2"/>
      <shaken max-stress="7" air="-1" ground="-4"/>
    </level>
    <level xp="11" awareness="2" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="14" awareness="2" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" fast="true" air="0" ground="-3"/>
    </level>
    <level awareness="3" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="11" fast="true" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>

  <!-- N1KJ -->
  <pilot id="mizuno" name="Mizuno" origin="sortie" aircraft="n1kj">
    <text>A floatplane veteran who has done a little of everything, and all of it well.</text>
    <level xp="5">
      <okay max-stress="2" air="0" ground="-1"/>
      <shaken max-stress="4" air="-2" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="0" ground="0"/>
      <shaken max-stress="5" air="-2" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="1" ground="0"/>
      <shaken max-stress="7" air="-1" ground="-2"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="0" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-2"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="1" aggression="1"/>
      <shaken max-stress="11" air="1" ground="-1" aggression="0"/>
    </level>
  </pilot>
  <pilot id="hoshino" name="Hoshino" origin="sortie" aircraft="n1kj">
    <text>A stubborn swordsman’s heir with a deadly aim and an iron will.</text>
    <level xp="7" spirit="1">
      <okay max-stress="2" air="1" ground="-3"/>
      <shaken max-stress="4" air="-1" ground="-5"/>
    </level>
    <level xp="9" spirit="1">
      <okay max-stress="3" air="1" ground="-2"/>
      <shaken max-stress="5" air="-1" ground="-4"/>
    </level>
    <level xp="11" spirit="1">
      <okay max-stress="4" air="2" ground="-2"/>
      <shaken max-stress="7" air="0" ground="-4"/>
    </level>
    <level xp="14" cool="1" spirit="1">
      <okay max-stress="5" fast="true" air="2" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="0" ground="-4"/>
    </level>
    <level xp="18" awareness="1" cool="1" spirit="2">
      <okay max-stress="6" fast="true" air="3" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="1" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="2">
      <okay max-stress="7" fast="true" air="4" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="2" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="katagiri" name="Katagiri" origin="sortie" aircraft="n1kj">
    <text>A former stunt flier who is on the enemy before they can turn.</text>
    <level xp="5">
      <okay max-stress="2" fast="true" air="0" ground="-3"/>
      <shaken max-stress="4" air="-2" ground="-5"/>
    </level>
    <level xp="6">
      <okay max-stress="3" fast="true" air="0" ground="-2"/>
      <shaken max-stress="5" air="-2" ground="-4"/>
    </level>
    <level xp="8">
      <okay max-stress="4" fast="true" air="1" ground="-2"/>
      <shaken max-stress="7" air="-1" ground="-4"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" fast="true" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="11" fast="true" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="noda" name="Noda" origin="sortie" aircraft="n1kj">
    <text>A mathematics student who studies each fight calmly and improves by the day.</text>
    <level xp="2" cool="1">
      <okay max-stress="2" air="0" ground="-3"/>
      <shaken max-stress="4" air="-2" ground="-5"/>
    </level>
    <level xp="3" cool="1">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="5" air="-2" ground="-4"/>
    </level>
    <level xp="5" cool="1">
      <okay max-stress="4" air="1" ground="-2"/>
      <shaken max-stress="7" air="-1" ground="-4"/>
    </level>
    <level xp="7" cool="2">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="9" awareness="1" cool="2">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="3" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>
</pack>
