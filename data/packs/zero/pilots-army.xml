<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <!-- Ki-27 -->
  <pilot id="baba" name="Baba" origin="sortie" aircraft="ki-27">
    <text>A cavalryman who still believes in the charge.</text>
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
  <pilot id="koike" name="Koike" origin="sortie" aircraft="ki-27">
    <text>A boy airman who picks up a trick from every fight.</text>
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

  <!-- Ki-43 -->
  <pilot id="endo" name="Endo" origin="sortie" aircraft="ki-43">
    <text>With only two guns, he has learned to make every round count.</text>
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
  <pilot id="tachibana" name="Tachibana" origin="sortie" aircraft="ki-43">
    <text>A general’s nephew, quick to attack and determined to earn his name.</text>
    <level xp="5" spirit="1">
      <okay max-stress="2" fast="true" air="0" ground="-3"/>
      <shaken max-stress="4" air="-2" ground="-5"/>
    </level>
    <level xp="6" spirit="1">
      <okay max-stress="3" fast="true" air="0" ground="-2"/>
      <shaken max-stress="5" air="-2" ground="-4"/>
    </level>
    <level xp="8" spirit="1">
      <okay max-stress="4" fast="true" air="1" ground="-2"/>
      <shaken max-stress="7" air="-1" ground="-4"/>
    </level>
    <level xp="11" cool="1" spirit="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="14" awareness="1" cool="1" spirit="2">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" fast="true" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="2">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="11" fast="true" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>

  <!-- Ki-44 -->
  <pilot id="kubota" name="Kubota" origin="sortie" aircraft="ki-44">
    <text>He dives, fires and is gone before the enemy can turn.</text>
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
  <pilot id="sagara" name="Sagara" origin="sortie" aircraft="ki-44">
    <text>A deliberate, hardy bomber hunter who aims for the engines.</text>
    <level xp="5">
      <okay max-stress="4" air="1" ground="-3"/>
      <shaken max-stress="6" air="0" ground="-4"/>
    </level>
    <level xp="6">
      <okay max-stress="5" air="1" ground="-2"/>
      <shaken max-stress="7" air="0" ground="-3"/>
    </level>
    <level xp="8">
      <okay max-stress="6" air="2" ground="-2"/>
      <shaken max-stress="9" air="1" ground="-3"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="7" air="2" ground="-2" aggression="0"/>
      <shaken max-stress="10" air="1" ground="-3"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="8" air="3" ground="-1" aggression="0"/>
      <shaken max-stress="11" air="2" ground="-2"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="9" fast="true" air="4" ground="-1" aggression="1"/>
      <shaken max-stress="13" air="3" ground="-2" aggression="0"/>
    </level>
  </pilot>

  <!-- Ki-61 -->
  <pilot id="maki" name="Maki" origin="sortie" aircraft="ki-61">
    <text>An engineer who stays calm even when his engine does not.</text>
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
  <pilot id="toyoda" name="Toyoda" origin="sortie" aircraft="ki-61">
    <text>A jungle-strip veteran who goes for anything, in the air or on the ground.</text>
    <level xp="5">
      <okay max-stress="2" air="0" ground="-1" aggression="0"/>
      <shaken max-stress="4" air="-2" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="0" ground="0" aggression="0"/>
      <shaken max-stress="5" air="-2" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="1" ground="0" aggression="1"/>
      <shaken max-stress="7" air="-1" ground="-2" aggression="0"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="0" aggression="1"/>
      <shaken max-stress="8" air="-1" ground="-2" aggression="0"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="1" aggression="2"/>
      <shaken max-stress="9" air="0" ground="-1" aggression="1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="1" aggression="2"/>
      <shaken max-stress="11" air="1" ground="-1" aggression="1"/>
    </level>
  </pilot>

  <!-- Ki-84 -->
  <pilot id="akiyama" name="Akiyama" origin="sortie" aircraft="ki-84">
    <text>A former reconnaissance pilot who reads a whole battle at a glance.</text>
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
  <pilot id="horie" name="Horie" origin="sortie" aircraft="ki-84">
    <text>A fierce and deadly shot who has been at the front too long.</text>
    <level xp="5">
      <okay max-stress="1" air="1" ground="-3" aggression="0"/>
      <shaken max-stress="3" air="-1" ground="-5"/>
    </level>
    <level xp="6">
      <okay max-stress="2" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="4" air="-1" ground="-4"/>
    </level>
    <level xp="8">
      <okay max-stress="3" air="2" ground="-2" aggression="1"/>
      <shaken max-stress="6" air="0" ground="-4" aggression="0"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="4" fast="true" air="2" ground="-2" aggression="1"/>
      <shaken max-stress="7" air="0" ground="-4" aggression="0"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="3" ground="-1" aggression="2"/>
      <shaken max-stress="8" air="1" ground="-3" aggression="1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="6" fast="true" air="4" ground="-1" aggression="2"/>
      <shaken max-stress="10" air="2" ground="-3" aggression="1"/>
    </level>
  </pilot>

  <!-- Ki-51 -->
  <pilot id="doi" name="Doi" origin="sortie" aircraft="ki-51">
    <text>A former infantryman who can stand any amount of ground fire.</text>
    <level xp="5">
      <okay max-stress="4" air="-2" ground="-1"/>
      <shaken max-stress="6" air="-3" ground="-2"/>
    </level>
    <level xp="6">
      <okay max-stress="5" air="-1" ground="-1"/>
      <shaken max-stress="7" air="-2" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="6" air="-1" ground="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="7" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="10" air="-2" ground="0"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="8" air="0" ground="1" aggression="0"/>
      <shaken max-stress="11" air="-1" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="9" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="13" air="-1" ground="1" aggression="0"/>
    </level>
  </pilot>
  <pilot id="sekine" name="Sekine" origin="sortie" aircraft="ki-51">
    <text>An artillery spotter who can put a bomb into a single gun pit.</text>
    <level xp="5">
      <okay max-stress="2" air="-2" ground="0"/>
      <shaken max-stress="4" air="-4" ground="-2"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="-1" ground="0"/>
      <shaken max-stress="5" air="-3" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="-1" ground="1"/>
      <shaken max-stress="7" air="-3" ground="-1"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" air="-1" ground="2" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="0"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" air="0" ground="2" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="3" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="1" aggression="0"/>
    </level>
  </pilot>

  <!-- Ki-48 -->
  <pilot id="iida" name="Iida" origin="sortie" aircraft="ki-48">
    <text>A schoolteacher whose quiet voice steadies his whole crew.</text>
    <level xp="5" cool="1">
      <okay max-stress="2" air="-2" ground="-1"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="6" cool="1">
      <okay max-stress="3" air="-1" ground="-1"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="8" cool="1">
      <okay max-stress="4" air="-1" ground="0"/>
      <shaken max-stress="7" air="-3" ground="-2"/>
    </level>
    <level xp="11" cool="2">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="2">
      <okay max-stress="6" air="0" ground="1" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level awareness="1" cool="3" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="motoki" name="Motoki" origin="sortie" aircraft="ki-48">
    <text>A keen young lieutenant who comes in fast and learns from every raid.</text>
    <level xp="2">
      <okay max-stress="2" air="-2" ground="-1"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="3">
      <okay max-stress="3" fast="true" air="-1" ground="-1"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="4" fast="true" air="-1" ground="0"/>
      <shaken max-stress="7" air="-3" ground="-2"/>
    </level>
    <level xp="7" cool="1">
      <okay max-stress="5" fast="true" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="0" ground="1" aggression="0"/>
      <shaken max-stress="9" fast="true" air="-2" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="11" fast="true" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
</pack>
