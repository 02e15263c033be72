<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <!-- F4F -->
  <pilot id="abbott" name="Abbott" origin="sortie" aircraft="f4f">
    <text>A Nebraska farm boy who learned deflection shooting on pheasants.</text>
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
  <pilot id="kowalski" name="Kowalski" origin="sortie" aircraft="f4f">
    <text>A steelworker who can fly day after day on two hours of sleep.</text>
    <level xp="5">
      <okay max-stress="4" air="0" ground="-3"/>
      <shaken max-stress="6" air="-2" ground="-5"/>
    </level>
    <level xp="6">
      <okay max-stress="5" air="0" ground="-2"/>
      <shaken max-stress="7" air="-2" ground="-4"/>
    </level>
    <level xp="8">
      <okay max-stress="6" air="1" ground="-2"/>
      <shaken max-stress="9" air="-1" ground="-4"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="7" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="10" air="-1" ground="-4"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="11" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="9" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="13" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="delaney" name="Delaney" origin="sortie" aircraft="f4f">
    <text>A Boston boxer who believes in landing the first punch.</text>
    <level xp="5">
      <okay max-stress="2" air="0" ground="-3"/>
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
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="whitlock" name="Whitlock" origin="sortie" aircraft="f4f">
    <text>A flight instructor who talks through a dogfight as if it were a lesson.</text>
    <level xp="5">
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
    <level awareness="1" cool="2" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="purcell" name="Purcell" origin="sortie" aircraft="f4f">
    <text>He left college to enlist, and has not stopped studying.</text>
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
  <pilot id="navarro" name="Navarro" origin="sortie" aircraft="f4f">
    <text>A ranch hand who can spot a speck ten miles off.</text>
    <level xp="5">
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
    <level xp="11" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="14" awareness="2" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="2" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="haskell" name="Haskell" origin="sortie" aircraft="f4f">
    <text>A Marine’s son who has never turned away from a fight.</text>
    <level xp="5" spirit="1">
      <okay max-stress="2" air="0" ground="-3" aggression="0"/>
      <shaken max-stress="4" air="-2" ground="-5"/>
    </level>
    <level xp="6" spirit="1">
      <okay max-stress="3" air="0" ground="-2" aggression="0"/>
      <shaken max-stress="5" air="-2" ground="-4"/>
    </level>
    <level xp="8" spirit="1">
      <okay max-stress="4" air="1" ground="-2" aggression="1"/>
      <shaken max-stress="7" air="-1" ground="-4" aggression="0"/>
    </level>
    <level xp="11" cool="1" spirit="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="1"/>
      <shaken max-stress="8" air="-1" ground="-4" aggression="0"/>
    </level>
    <level xp="14" awareness="1" cool="1" spirit="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="2"/>
      <shaken max-stress="9" air="0" ground="-3" aggression="1"/>
    </level>
    <level awareness="1" cool="1" spirit="2">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="2"/>
      <shaken max-stress="11" air="1" ground="-3" aggression="1"/>
    </level>
  </pilot>

  <!-- P-39 -->
  <pilot id="tolliver" name="Tolliver" origin="sortie" aircraft="p-39">
    <text>He cannot climb to the Zeros, so he has made an art of strafing.</text>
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
  <pilot id="brandt" name="Brandt" origin="sortie" aircraft="p-39">
    <text>A truck mechanic who trusts his cannon and little else.</text>
    <level xp="5">
      <okay max-stress="4" air="0" ground="-1"/>
      <shaken max-stress="6" air="-2" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="5" air="0" ground="0"/>
      <shaken max-stress="7" air="-2" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="6" air="1" ground="0"/>
      <shaken max-stress="9" air="-1" ground="-2"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="7" fast="true" air="1" ground="0" aggression="0"/>
      <shaken max-stress="10" air="-1" ground="-2"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="1" aggression="0"/>
      <shaken max-stress="11" air="0" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="9" fast="true" air="3" ground="1" aggression="1"/>
      <shaken max-stress="13" air="1" ground="-1" aggression="0"/>
    </level>
  </pilot>
  <pilot id="ames" name="Ames" origin="sortie" aircraft="p-39">
    <text>A crop duster who is happiest below the treetops.</text>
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

  <!-- P-38 -->
  <pilot id="lindgren" name="Lindgren" origin="sortie" aircraft="p-38">
    <text>A quiet Minnesotan who makes one pass and seldom needs another.</text>
    <level xp="5">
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
      <okay max-stress="5" fast="true" air="2" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="0" ground="-4"/>
    </level>
    <level xp="14" awareness="1" cool="2">
      <okay max-stress="6" fast="true" air="3" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="1" ground="-3"/>
    </level>
    <level awareness="1" cool="2" spirit="1">
      <okay max-stress="7" fast="true" air="4" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="2" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="mercer" name="Mercer" origin="sortie" aircraft="p-38">
    <text>A former air racer who never lets his speed drop.</text>
    <level xp="5">
      <okay max-stress="2" air="0" ground="-1"/>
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
      <shaken max-stress="9" air="0" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="1" aggression="1"/>
      <shaken max-stress="11" air="1" ground="-1" aggression="0"/>
    </level>
  </pilot>
  <pilot id="okerlund" name="Okerlund" origin="sortie" aircraft="p-38">
    <text>A mail pilot who reads the sky like a newspaper.</text>
    <level xp="5">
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
    <level xp="11" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="14" awareness="2" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="2" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>

  <!-- F4U -->
  <pilot id="rafferty" name="Rafferty" origin="sortie" aircraft="f4u">
    <text>A barroom brawler who flies as he drinks.</text>
    <level xp="5">
      <okay max-stress="1" air="0" ground="-3" aggression="0"/>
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
      <shaken max-stress="8" air="0" ground="-3" aggression="1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="6" fast="true" air="3" ground="-1" aggression="2"/>
      <shaken max-stress="10" air="1" ground="-3" aggression="1"/>
    </level>
  </pilot>
  <pilot id="sutter" name="Sutter" origin="sortie" aircraft="f4u">
    <text>A skeet champion who counts every round.</text>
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
  <pilot id="beaumont" name="Beaumont" origin="sortie" aircraft="f4u">
    <text>A Louisiana lawyer who will not leave a wingman behind.</text>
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
    <level xp="14" awareness="1" cool="1" spirit="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="2">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="yoder" name="Yoder" origin="sortie" aircraft="f4u">
    <text>A calm young carpenter who never makes the same mistake twice.</text>
    <level xp="2">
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
    <level awareness="1" cool="2" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>

  <!-- F6F -->
  <pilot id="calloway" name="Calloway" origin="sortie" aircraft="f6f">
    <text>The best shot of his class, and he knows it.</text>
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
  <pilot id="dunleavy" name="Dunleavy" origin="sortie" aircraft="f6f">
    <text>A tugboat man who takes any job that is going.</text>
    <level xp="5">
      <okay max-stress="4" air="0" ground="-1"/>
      <shaken max-stress="6" air="-2" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="5" air="0" ground="0"/>
      <shaken max-stress="7" air="-2" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="6" air="1" ground="0"/>
      <shaken max-stress="9" air="-1" ground="-2"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="7" fast="true" air="1" ground="0" aggression="0"/>
      <shaken max-stress="10" air="-1" ground="-2"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="1" aggression="0"/>
      <shaken max-stress="11" air="0" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="9" fast="true" air="3" ground="1" aggression="1"/>
      <shaken max-stress="13" air="1" ground="-1" aggression="0"/>
    </level>
  </pilot>
  <pilot id="prescott" name="Prescott" origin="sortie" aircraft="f6f">
    <text>A former fighter director who keeps the whole battle in his head.</text>
    <level xp="5">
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
    <level xp="11" awareness="1" cool="2">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="14" awareness="2" cool="2">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="2" cool="2" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="marchetti" name="Marchetti" origin="sortie" aircraft="f6f">
    <text>A New York cab driver who goes through any gap.</text>
    <level xp="5">
      <okay max-stress="2" air="0" ground="-3"/>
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
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="ellery" name="Ellery" origin="sortie" aircraft="f6f">
    <text>A fresh ensign with long training and no combat.</text>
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
  <pilot id="stroud" name="Stroud" origin="sortie" aircraft="f6f">
    <text>He lost a brother at Pearl Harbor.</text>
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
    <level xp="14" awareness="1" cool="1" spirit="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="2">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>

  <!-- SBD -->
  <pilot id="garrity" name="Garrity" origin="sortie" aircraft="sbd">
    <text>He can put a bomb down a destroyer’s funnel, or so he says.</text>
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
  <pilot id="holcomb" name="Holcomb" origin="sortie" aircraft="sbd">
    <text>A logger who shrugs off flak and fever alike.</text>
    <level xp="5">
      <okay max-stress="4" air="-2" ground="-1"/>
      <shaken max-stress="6" air="-4" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="5" air="-1" ground="-1"/>
      <shaken max-stress="7" air="-3" ground="-3"/>
    </level>
    <level xp="8">
      <okay max-stress="6" air="-1" ground="0"/>
      <shaken max-stress="9" air="-3" ground="-2"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="7" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="8" air="0" ground="1" aggression="0"/>
      <shaken max-stress="11" air="-2" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="9" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="13" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="pruitt" name="Pruitt" origin="sortie" aircraft="sbd">
    <text>He pulls out so low that he comes home with salt on his windshield.</text>
    <level xp="5">
      <okay max-stress="2" air="-2" ground="-1" aggression="0"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="-1" ground="-1" aggression="0"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="-1" ground="0" aggression="1"/>
      <shaken max-stress="7" air="-3" ground="-2" aggression="0"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="1"/>
      <shaken max-stress="8" air="-3" ground="-1" aggression="0"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" air="0" ground="1" aggression="2"/>
      <shaken max-stress="9" air="-2" ground="-1" aggression="1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="2"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="1"/>
    </level>
  </pilot>
  <pilot id="lattimer" name="Lattimer" origin="sortie" aircraft="sbd">
    <text>A bank teller who dives as neatly as he counted change.</text>
    <level xp="5">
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
    <level awareness="1" cool="2" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="novak" name="Novak" origin="sortie" aircraft="sbd">
    <text>A miner’s son who asks for every practice flight.</text>
    <level xp="2">
      <okay max-stress="2" air="-2" ground="-1"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="3">
      <okay max-stress="3" air="-1" ground="-1"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="4" air="-1" ground="0"/>
      <shaken max-stress="7" air="-3" ground="-2"/>
    </level>
    <level xp="7" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" air="0" ground="1" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="tillman" name="Tillman" origin="sortie" aircraft="sbd">
    <text>He handles his Dauntless like a fighter, and his gunner loves him for it.</text>
    <level xp="5">
      <okay max-stress="2" air="0" ground="-1"/>
      <shaken max-stress="4" air="-2" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="1" ground="-1"/>
      <shaken max-stress="5" air="-1" ground="-3"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="1" ground="0"/>
      <shaken max-stress="7" air="-1" ground="-2"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" air="1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" air="2" ground="1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="2" ground="2" aggression="1"/>
      <shaken max-stress="11" air="0" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="ashby" name="Ashby" origin="sortie" aircraft="sbd">
    <text>A scout pilot who is always the first to see the wakes.</text>
    <level xp="5">
      <okay max-stress="2" air="-2" ground="-1"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="6" awareness="1">
      <okay max-stress="3" air="-1" ground="-1"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="8" awareness="1">
      <okay max-stress="4" air="-1" ground="0"/>
      <shaken max-stress="7" air="-3" ground="-2"/>
    </level>
    <level xp="11" awareness="1" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="14" awareness="2" cool="1">
      <okay max-stress="6" air="0" ground="1" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level awareness="2" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="quinlan" name="Quinlan" origin="sortie" aircraft="sbd">
    <text>A college quarterback who likes to lead the dive.</text>
    <level xp="5" spirit="1">
      <okay max-stress="2" air="-2" ground="-1"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="6" spirit="1">
      <okay max-stress="3" fast="true" air="-1" ground="-1"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="8" spirit="1">
      <okay max-stress="4" fast="true" air="-1" ground="0"/>
      <shaken max-stress="7" air="-3" ground="-2"/>
    </level>
    <level xp="11" cool="1" spirit="1">
      <okay max-stress="5" fast="true" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="1" spirit="1">
      <okay max-stress="6" fast="true" air="0" ground="1" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="2">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>

  <!-- TBF -->
  <pilot id="overby" name="Overby" origin="sortie" aircraft="tbf">
    <text>An engineer who checks his own torpedo before every flight.</text>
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
  <pilot id="maddox" name="Maddox" origin="sortie" aircraft="tbf">
    <text>He has ditched twice, and brought his crew home both times.</text>
    <level xp="5">
      <okay max-stress="4" air="-2" ground="-1"/>
      <shaken max-stress="6" air="-4" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="5" air="-1" ground="-1"/>
      <shaken max-stress="7" air="-3" ground="-3"/>
    </level>
    <level xp="8">
      <okay max-stress="6" air="-1" ground="0"/>
      <shaken max-stress="9" air="-3" ground="-2"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="7" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="8" air="0" ground="1" aggression="0"/>
      <shaken max-stress="11" air="-2" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="9" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="13" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="sorensen" name="Sorensen" origin="sortie" aircraft="tbf">
    <text>A lake pilot who holds his course in any storm.</text>
    <level xp="5">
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
    <level awareness="1" cool="2" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="bellamy" name="Bellamy" origin="sortie" aircraft="tbf">
    <text>A preacher’s son whose crew would follow him anywhere.</text>
    <level xp="5" spirit="1">
      <okay max-stress="2" air="-2" ground="-1"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="6" spirit="1">
      <okay max-stress="3" air="-1" ground="-1"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="8" spirit="1">
      <okay max-stress="4" air="-1" ground="0"/>
      <shaken max-stress="7" air="-3" ground="-2"/>
    </level>
    <level xp="11" cool="1" spirit="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="1" spirit="1">
      <okay max-stress="6" air="0" ground="1" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="2">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="crowder" name="Crowder" origin="sortie" aircraft="tbf">
    <text>The youngest in the squadron, and eager to prove himself.</text>
    <level xp="2">
      <okay max-stress="2" air="-2" ground="-1" aggression="0"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="3">
      <okay max-stress="3" air="-1" ground="-1" aggression="0"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="4" air="-1" ground="0" aggression="1"/>
      <shaken max-stress="7" air="-3" ground="-2" aggression="0"/>
    </level>
    <level xp="7" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="1"/>
      <shaken max-stress="8" air="-3" ground="-1" aggression="0"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" air="0" ground="1" aggression="2"/>
      <shaken max-stress="9" air="-2" ground="-1" aggression="1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="2"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="1"/>
    </level>
  </pilot>
  <pilot id="fenwick" name="Fenwick" origin="sortie" aircraft="tbf">
    <text>A submarine hunter with endless patience.</text>
    <level xp="5">
      <okay max-stress="2" air="-2" ground="-1"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="6" awareness="1">
      <okay max-stress="3" air="-1" ground="-1"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="8" awareness="1">
      <okay max-stress="4" air="-1" ground="0"/>
      <shaken max-stress="7" air="-3" ground="-2"/>
    </level>
    <level xp="11" awareness="1" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="14" awareness="2" cool="1">
      <okay max-stress="6" air="0" ground="1" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level awareness="2" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="ruiz" name="Ruiz" origin="sortie" aircraft="tbf">
    <text>He picked the best turret gunner in the fleet.</text>
    <level xp="5">
      <okay max-stress="2" air="0" ground="-1"/>
      <shaken max-stress="4" air="-2" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="1" ground="-1"/>
      <shaken max-stress="5" air="-1" ground="-3"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="1" ground="0"/>
      <shaken max-stress="7" air="-1" ground="-2"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" air="1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" air="2" ground="1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="2" ground="2" aggression="1"/>
      <shaken max-stress="11" air="0" ground="0" aggression="0"/>
    </level>
  </pilot>

  <!-- B-25 -->
  <pilot id="hargrove" name="Hargrove" origin="sortie" aircraft="b-25">
    <text>He skips his bombs across the water like stones.</text>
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
  <pilot id="mcallister" name="McAllister" origin="sortie" aircraft="b-25">
    <text>An Australian bush pilot who thinks fifty feet is high.</text>
    <level xp="5">
      <okay max-stress="4" air="-2" ground="-1" aggression="0"/>
      <shaken max-stress="6" air="-4" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="5" air="-1" ground="-1" aggression="0"/>
      <shaken max-stress="7" air="-3" ground="-3"/>
    </level>
    <level xp="8">
      <okay max-stress="6" air="-1" ground="0" aggression="1"/>
      <shaken max-stress="9" air="-3" ground="-2" aggression="0"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="7" air="-1" ground="1" aggression="1"/>
      <shaken max-stress="10" air="-3" ground="-1" aggression="0"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="8" air="0" ground="1" aggression="2"/>
      <shaken max-stress="11" air="-2" ground="-1" aggression="1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="9" fast="true" air="0" ground="2" aggression="2"/>
      <shaken max-stress="13" air="-2" ground="0" aggression="1"/>
    </level>
  </pilot>
  <pilot id="winslow" name="Winslow" origin="sortie" aircraft="b-25">
    <text>An airline captain who still flies by the timetable.</text>
    <level xp="5">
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
    <level awareness="1" cool="2" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="dabney" name="Dabney" origin="sortie" aircraft="b-25">
    <text>He bolts on another gun whenever he finds one.</text>
    <level xp="2">
      <okay max-stress="2" air="0" ground="-1"/>
      <shaken max-stress="4" air="-2" ground="-3"/>
    </level>
    <level xp="3">
      <okay max-stress="3" air="1" ground="-1"/>
      <shaken max-stress="5" air="-1" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="4" air="1" ground="0"/>
      <shaken max-stress="7" air="-1" ground="-2"/>
    </level>
    <level xp="7" cool="1">
      <okay max-stress="5" air="1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-1"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" air="2" ground="1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="2" ground="2" aggression="1"/>
      <shaken max-stress="11" air="0" ground="0" aggression="0"/>
    </level>
  </pilot>

  <!-- A skill that only they can learn -->
  <skill id="survivor" name="Survivor" origin="sortie" side="allies">
    <text>He has walked home before.</text>
    <rule>
      <effect kind="rescue-roll" amount="3"/>
      <effect kind="site-attack" amount="-3"/>
      <effect kind="bandit-attack" amount="-4"/>
      <effect kind="cool" amount="1"/>
    </rule>
  </skill>
  <skill id="leatherneck" name="Leatherneck" origin="sortie" side="allies">
    <text>He has a reserve of Gung Ho for the worst moment.</text>
    <rule>
      <effect kind="max-spirit" amount="1"/>
      <effect kind="air-attack" amount="-1"/>
      <effect kind="ground-attack" amount="-1"/>
      <effect kind="mission-stress" amount="1"/>
    </rule>
  </skill>
</pack>
