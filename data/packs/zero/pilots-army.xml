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
  <pilot id="ishiguro" name="Ishiguro" origin="sortie" aircraft="ki-27">
    <text>He learned his trade over Nomonhan.</text>
    <level xp="7">
      <okay max-stress="2" air="1" ground="-3"/>
      <shaken max-stress="4" air="-1" ground="-5"/>
    </level>
    <level xp="8">
      <okay max-stress="3" air="1" ground="-2"/>
      <shaken max-stress="5" air="-1" ground="-4"/>
    </level>
    <level xp="10">
      <okay max-stress="4" air="2" ground="-2"/>
      <shaken max-stress="7" air="0" ground="-4"/>
    </level>
    <level xp="13" cool="1">
      <okay max-stress="5" fast="true" air="2" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="0" ground="-4"/>
    </level>
    <level xp="16" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="3" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="1" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="4" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="2" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="hosoda" name="Hosoda" origin="sortie" aircraft="ki-27">
    <text>Nothing hurries him.</text>
    <level xp="5" cool="1">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="5" air="-2" ground="-5"/>
    </level>
    <level xp="6" cool="1">
      <okay max-stress="4" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="8" cool="1">
      <okay max-stress="5" air="1" ground="-2"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="11" cool="2">
      <okay max-stress="6" air="1" ground="-2"/>
      <shaken max-stress="9" air="-1" ground="-4"/>
    </level>
    <level xp="14" awareness="1" cool="2">
      <okay max-stress="7" air="2" ground="-1"/>
      <shaken max-stress="10" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="2" spirit="1">
      <okay max-stress="8" fast="true" air="3" ground="-1" aggression="0"/>
      <shaken max-stress="12" air="1" ground="-3"/>
    </level>
  </pilot>
  <pilot id="yabe" name="Yabe" origin="sortie" aircraft="ki-27">
    <text>First off the ground, every time.</text>
    <level xp="5">
      <okay max-stress="1" air="0" ground="-3" aggression="0"/>
      <shaken max-stress="3" air="-2" ground="-5"/>
    </level>
    <level xp="6">
      <okay max-stress="2" fast="true" air="0" ground="-2" aggression="0"/>
      <shaken max-stress="4" air="-2" ground="-4"/>
    </level>
    <level xp="8">
      <okay max-stress="3" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="6" air="-1" ground="-4"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="4" fast="true" air="1" ground="-2" aggression="1"/>
      <shaken max-stress="7" air="-1" ground="-4" aggression="0"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="2" ground="-1" aggression="1"/>
      <shaken max-stress="8" air="0" ground="-3" aggression="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="6" fast="true" air="3" ground="-1" aggression="2"/>
      <shaken max-stress="10" air="1" ground="-3" aggression="1"/>
    </level>
  </pilot>
  <pilot id="mochizuki" name="Mochizuki" origin="sortie" aircraft="ki-27">
    <text>He likes to fly below the treetops.</text>
    <level xp="5">
      <okay max-stress="2" air="-1" ground="-1"/>
      <shaken max-stress="4" air="-3" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="-1" ground="0"/>
      <shaken max-stress="5" air="-3" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="0" ground="0"/>
      <shaken max-stress="7" air="-2" ground="-2"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" fast="true" air="0" ground="0" aggression="0"/>
      <shaken max-stress="8" air="-2" ground="-2"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="1" aggression="0"/>
      <shaken max-stress="9" air="-1" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="2" ground="1" aggression="1"/>
      <shaken max-stress="11" air="0" ground="-1" aggression="0"/>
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
  <pilot id="narita" name="Narita" origin="sortie" aircraft="ki-43">
    <text>He turns inside everyone.</text>
    <level xp="6">
      <okay max-stress="1" air="1" ground="-3" aggression="0"/>
      <shaken max-stress="3" air="-1" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="2" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="4" air="-1" ground="-4"/>
    </level>
    <level xp="9">
      <okay max-stress="3" fast="true" air="2" ground="-2" aggression="0"/>
      <shaken max-stress="6" air="0" ground="-4"/>
    </level>
    <level xp="12" cool="1">
      <okay max-stress="4" fast="true" air="2" ground="-2" aggression="1"/>
      <shaken max-stress="7" air="0" ground="-4" aggression="0"/>
    </level>
    <level xp="15" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="8" air="1" ground="-3" aggression="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="6" fast="true" air="4" ground="-1" aggression="2"/>
      <shaken max-stress="10" air="2" ground="-3" aggression="1"/>
    </level>
  </pilot>
  <pilot id="okuda" name="Okuda" origin="sortie" aircraft="ki-43">
    <text>A farmer’s son who never tires.</text>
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
      <okay max-stress="7" air="1" ground="-2" aggression="0"/>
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
  <pilot id="shibata" name="Shibata" origin="sortie" aircraft="ki-43">
    <text>He sees the enemy first.</text>
    <level xp="6">
      <okay max-stress="2" air="0" ground="-3"/>
      <shaken max-stress="4" air="-2" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="5" air="-2" ground="-4"/>
    </level>
    <level xp="9" awareness="1">
      <okay max-stress="4" air="1" ground="-2"/>
      <shaken max-stress="7" air="-1" ground="-4"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="15" awareness="2" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="2" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="tsuji" name="Tsuji" origin="sortie" aircraft="ki-43">
    <text>A bomber pilot at heart.</text>
    <level xp="5">
      <okay max-stress="3" air="-1" ground="-1"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="4" air="-1" ground="0"/>
      <shaken max-stress="6" air="-3" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="5" air="0" ground="0"/>
      <shaken max-stress="8" air="-2" ground="-2"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="6" air="0" ground="0" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="-2"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="7" fast="true" air="1" ground="1" aggression="0"/>
      <shaken max-stress="10" air="-1" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="8" fast="true" air="2" ground="1" aggression="1"/>
      <shaken max-stress="12" air="0" ground="-1" aggression="0"/>
    </level>
  </pilot>
  <pilot id="hamano" name="Hamano" origin="sortie" aircraft="ki-43">
    <text>Young, eager and quick to learn.</text>
    <level xp="3">
      <okay max-stress="2" air="0" ground="-3" aggression="0"/>
      <shaken max-stress="4" air="-2" ground="-5"/>
    </level>
    <level xp="4">
      <okay max-stress="3" air="0" ground="-2" aggression="0"/>
      <shaken max-stress="5" air="-2" ground="-4"/>
    </level>
    <level xp="6">
      <okay max-stress="4" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="7" air="-1" ground="-4"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="1"/>
      <shaken max-stress="8" air="-1" ground="-4" aggression="0"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="1"/>
      <shaken max-stress="9" air="0" ground="-3" aggression="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="2"/>
      <shaken max-stress="11" air="1" ground="-3" aggression="1"/>
    </level>
  </pilot>
  <pilot id="kuwata" name="Kuwata" origin="sortie" aircraft="ki-43">
    <text>He carries his brother’s sword.</text>
    <level xp="5">
      <okay max-stress="2" air="0" ground="-2"/>
      <shaken max-stress="4" air="-2" ground="-4"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="0" ground="-1"/>
      <shaken max-stress="5" air="-2" ground="-3"/>
    </level>
    <level xp="8" spirit="1">
      <okay max-stress="4" air="1" ground="-1"/>
      <shaken max-stress="7" air="-1" ground="-3"/>
    </level>
    <level xp="11" cool="1" spirit="1">
      <okay max-stress="5" fast="true" air="1" ground="-1" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="14" awareness="1" cool="1" spirit="1">
      <okay max-stress="6" fast="true" air="2" ground="0" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-2"/>
    </level>
    <level awareness="1" cool="1" spirit="2">
      <okay max-stress="7" fast="true" air="3" ground="0" aggression="1"/>
      <shaken max-stress="11" air="1" ground="-2" aggression="0"/>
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
  <pilot id="nagai" name="Nagai" origin="sortie" aircraft="ki-44">
    <text>One pass is all that he wants.</text>
    <level xp="6">
      <okay max-stress="1" air="1" ground="-3" aggression="0"/>
      <shaken max-stress="3" air="-1" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="2" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="4" air="-1" ground="-4"/>
    </level>
    <level xp="9">
      <okay max-stress="3" fast="true" air="2" ground="-2" aggression="0"/>
      <shaken max-stress="6" air="0" ground="-4"/>
    </level>
    <level xp="12" cool="1">
      <okay max-stress="4" fast="true" air="2" ground="-2" aggression="1"/>
      <shaken max-stress="7" air="0" ground="-4" aggression="0"/>
    </level>
    <level xp="15" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="8" air="1" ground="-3" aggression="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="6" fast="true" air="4" ground="-1" aggression="2"/>
      <shaken max-stress="10" air="2" ground="-3" aggression="1"/>
    </level>
  </pilot>
  <pilot id="osawa" name="Osawa" origin="sortie" aircraft="ki-44">
    <text>A test pilot who trusts his figures.</text>
    <level xp="6" cool="1">
      <okay max-stress="2" air="0" ground="-3"/>
      <shaken max-stress="4" air="-2" ground="-5"/>
    </level>
    <level xp="7" cool="1">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="5" air="-2" ground="-4"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="4" air="1" ground="-2"/>
      <shaken max-stress="7" air="-1" ground="-4"/>
    </level>
    <level xp="12" awareness="1" cool="2">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="15" awareness="2" cool="2">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="2" cool="2" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="kamiya" name="Kamiya" origin="sortie" aircraft="ki-44">
    <text>He holds his fire until he sees rivets.</text>
    <level xp="5">
      <okay max-stress="3" air="0" ground="-3" aggression="0"/>
      <shaken max-stress="5" air="-2" ground="-5"/>
    </level>
    <level xp="6">
      <okay max-stress="4" air="0" ground="-2" aggression="0"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="8" spirit="1">
      <okay max-stress="5" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="11" cool="1" spirit="1">
      <okay max-stress="6" air="1" ground="-2" aggression="1"/>
      <shaken max-stress="9" air="-1" ground="-4" aggression="0"/>
    </level>
    <level xp="14" awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="2" ground="-1" aggression="1"/>
      <shaken max-stress="10" air="0" ground="-3" aggression="0"/>
    </level>
    <level awareness="1" cool="1" spirit="2">
      <okay max-stress="8" fast="true" air="3" ground="-1" aggression="2"/>
      <shaken max-stress="12" air="1" ground="-3" aggression="1"/>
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
  <pilot id="terao" name="Terao" origin="sortie" aircraft="ki-61">
    <text>He tunes his own engine.</text>
    <level xp="5">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="5" air="-2" ground="-4"/>
    </level>
    <level xp="6">
      <okay max-stress="4" air="0" ground="-1"/>
      <shaken max-stress="6" air="-2" ground="-3"/>
    </level>
    <level xp="8">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="-1" ground="-3"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="7" fast="true" air="2" ground="0" aggression="0"/>
      <shaken max-stress="10" air="0" ground="-2"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="8" fast="true" air="3" ground="0" aggression="1"/>
      <shaken max-stress="12" air="1" ground="-2" aggression="0"/>
    </level>
  </pilot>
  <pilot id="uemura" name="Uemura" origin="sortie" aircraft="ki-61">
    <text>An instructor, back in the war at last.</text>
    <level xp="8" cool="1">
      <okay max-stress="2" air="1" ground="-3"/>
      <shaken max-stress="4" air="-1" ground="-5"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="3" air="1" ground="-2"/>
      <shaken max-stress="5" air="-1" ground="-4"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="4" air="2" ground="-2"/>
      <shaken max-stress="7" air="0" ground="-4"/>
    </level>
    <level xp="14" cool="2">
      <okay max-stress="5" fast="true" air="2" ground="-2"/>
      <shaken max-stress="8" air="0" ground="-4"/>
    </level>
    <level xp="17" awareness="1" cool="2">
      <okay max-stress="6" fast="true" air="3" ground="-1"/>
      <shaken max-stress="9" air="1" ground="-3"/>
    </level>
    <level awareness="1" cool="2" spirit="1">
      <okay max-stress="7" fast="true" air="4" ground="-1" aggression="0"/>
      <shaken max-stress="11" air="2" ground="-3"/>
    </level>
  </pilot>
  <pilot id="hattori" name="Hattori" origin="sortie" aircraft="ki-61">
    <text>He dives on anything.</text>
    <level xp="4">
      <okay max-stress="1" air="0" ground="-2" aggression="0"/>
      <shaken max-stress="3" air="-2" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="2" air="0" ground="-1" aggression="0"/>
      <shaken max-stress="4" air="-2" ground="-3"/>
    </level>
    <level xp="7">
      <okay max-stress="3" fast="true" air="1" ground="-1" aggression="0"/>
      <shaken max-stress="6" air="-1" ground="-3"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="4" fast="true" air="1" ground="-1" aggression="1"/>
      <shaken max-stress="7" air="-1" ground="-3" aggression="0"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="2" ground="0" aggression="1"/>
      <shaken max-stress="8" air="0" ground="-2" aggression="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="6" fast="true" air="3" ground="0" aggression="2"/>
      <shaken max-stress="10" air="1" ground="-2" aggression="1"/>
    </level>
  </pilot>
  <pilot id="sasano" name="Sasano" origin="sortie" aircraft="ki-61">
    <text>He has walked home twice.</text>
    <level xp="6">
      <okay max-stress="4" air="0" ground="-3"/>
      <shaken max-stress="6" air="-2" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="5" air="0" ground="-2"/>
      <shaken max-stress="7" air="-2" ground="-4"/>
    </level>
    <level xp="9" spirit="1">
      <okay max-stress="6" air="1" ground="-2"/>
      <shaken max-stress="9" air="-1" ground="-4"/>
    </level>
    <level xp="12" cool="1" spirit="1">
      <okay max-stress="7" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="10" air="-1" ground="-4"/>
    </level>
    <level xp="15" awareness="1" cool="1" spirit="1">
      <okay max-stress="8" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="11" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="2">
      <okay max-stress="9" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="13" air="1" ground="-3" aggression="0"/>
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
  <pilot id="kurihara" name="Kurihara" origin="sortie" aircraft="ki-84">
    <text>The best shot of his class.</text>
    <level xp="7">
      <okay max-stress="2" air="1" ground="-3"/>
      <shaken max-stress="4" air="-1" ground="-5"/>
    </level>
    <level xp="8">
      <okay max-stress="3" air="1" ground="-2"/>
      <shaken max-stress="5" air="-1" ground="-4"/>
    </level>
    <level xp="10">
      <okay max-stress="4" fast="true" air="2" ground="-2"/>
      <shaken max-stress="7" air="0" ground="-4"/>
    </level>
    <level xp="13" cool="1">
      <okay max-stress="5" fast="true" air="2" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="0" ground="-4"/>
    </level>
    <level xp="16" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="3" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="1" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="4" ground="-1" aggression="1"/>
      <shaken max-stress="11" air="2" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="moriya" name="Moriya" origin="sortie" aircraft="ki-84">
    <text>He sleeps soundly after any fight.</text>
    <level xp="5" cool="1">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="5" air="-2" ground="-5"/>
    </level>
    <level xp="6" cool="1">
      <okay max-stress="4" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="8" cool="1">
      <okay max-stress="5" air="1" ground="-2"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="11" cool="2">
      <okay max-stress="6" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="9" air="-1" ground="-4"/>
    </level>
    <level xp="14" awareness="1" cool="2">
      <okay max-stress="7" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="10" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="2" spirit="1">
      <okay max-stress="8" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="12" air="1" ground="-3" aggression="0"/>
    </level>
  </pilot>
  <pilot id="asada" name="Asada" origin="sortie" aircraft="ki-84">
    <text>A student, called up in his last year.</text>
    <level xp="3">
      <okay max-stress="1" air="0" ground="-3" aggression="0"/>
      <shaken max-stress="3" air="-2" ground="-5"/>
    </level>
    <level xp="4">
      <okay max-stress="2" air="0" ground="-2" aggression="0"/>
      <shaken max-stress="4" air="-2" ground="-4"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="6" air="-1" ground="-4"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="4" fast="true" air="1" ground="-2" aggression="1"/>
      <shaken max-stress="7" air="-1" ground="-4" aggression="0"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="2" ground="-1" aggression="1"/>
      <shaken max-stress="8" air="0" ground="-3" aggression="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="6" fast="true" air="3" ground="-1" aggression="2"/>
      <shaken max-stress="10" air="1" ground="-3" aggression="1"/>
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
  <pilot id="numata" name="Numata" origin="sortie" aircraft="ki-51">
    <text>He can put a bomb through a doorway.</text>
    <level xp="6">
      <okay max-stress="1" air="-2" ground="0"/>
      <shaken max-stress="3" air="-4" ground="-2"/>
    </level>
    <level xp="7">
      <okay max-stress="2" air="-1" ground="0"/>
      <shaken max-stress="4" air="-3" ground="-2"/>
    </level>
    <level xp="9">
      <okay max-stress="3" air="-1" ground="1"/>
      <shaken max-stress="6" air="-3" ground="-1"/>
    </level>
    <level xp="12" cool="1">
      <okay max-stress="4" air="-1" ground="2" aggression="0"/>
      <shaken max-stress="7" air="-3" ground="0"/>
    </level>
    <level xp="15" awareness="1" cool="1">
      <okay max-stress="5" air="0" ground="2" aggression="0"/>
      <shaken max-stress="8" air="-2" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="6" fast="true" air="0" ground="3" aggression="1"/>
      <shaken max-stress="10" air="-2" ground="1" aggression="0"/>
    </level>
  </pilot>
  <pilot id="oguri" name="Oguri" origin="sortie" aircraft="ki-51">
    <text>He knows every road from the air.</text>
    <level xp="5">
      <okay max-stress="2" air="-2" ground="-1"/>
      <shaken max-stress="4" air="-4" ground="-3"/>
    </level>
    <level xp="6">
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
      <okay max-stress="6" fast="true" air="0" ground="1" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level awareness="2" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="kasuya" name="Kasuya" origin="sortie" aircraft="ki-51">
    <text>He pulls out later than anyone.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-1" aggression="0"/>
      <shaken max-stress="4" air="-3" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="0" ground="-1" aggression="0"/>
      <shaken max-stress="5" air="-2" ground="-3"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="0" ground="0" aggression="0"/>
      <shaken max-stress="7" air="-2" ground="-2"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="5" fast="true" air="0" ground="1" aggression="1"/>
      <shaken max-stress="8" air="-2" ground="-1" aggression="0"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="1" aggression="1"/>
      <shaken max-stress="9" air="-1" ground="-1" aggression="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="1" ground="2" aggression="2"/>
      <shaken max-stress="11" air="-1" ground="0" aggression="1"/>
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
  <pilot id="hirose" name="Hirose" origin="sortie" aircraft="ki-48">
    <text>He never leaves the bomb run.</text>
    <level xp="7">
      <okay max-stress="2" air="-2" ground="0"/>
      <shaken max-stress="4" air="-4" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="3" air="-1" ground="0"/>
      <shaken max-stress="5" air="-3" ground="-2"/>
    </level>
    <level xp="10">
      <okay max-stress="4" air="-1" ground="1"/>
      <shaken max-stress="7" air="-3" ground="-1"/>
    </level>
    <level xp="13" cool="1">
      <okay max-stress="5" air="-1" ground="2" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="0"/>
    </level>
    <level xp="16" awareness="1" cool="1">
      <okay max-stress="6" air="0" ground="2" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" air="0" ground="3" aggression="1"/>
      <shaken max-stress="11" air="-2" ground="1" aggression="0"/>
    </level>
  </pilot>
  <pilot id="yanase" name="Yanase" origin="sortie" aircraft="ki-48">
    <text>His gunners would follow him anywhere.</text>
    <level xp="5">
      <okay max-stress="3" air="-1" ground="-1"/>
      <shaken max-stress="5" air="-3" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="4" air="0" ground="-1"/>
      <shaken max-stress="6" air="-2" ground="-3"/>
    </level>
    <level xp="8">
      <okay max-stress="5" air="0" ground="0"/>
      <shaken max-stress="8" air="-2" ground="-2"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="6" air="0" ground="1" aggression="0"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="7" air="1" ground="1" aggression="0"/>
      <shaken max-stress="10" air="-1" ground="-1"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="8" fast="true" air="1" ground="2" aggression="1"/>
      <shaken max-stress="12" air="-1" ground="0" aggression="0"/>
    </level>
  </pilot>
  <pilot id="tanabe" name="Tanabe" origin="sortie" aircraft="ki-48">
    <text>An airline pilot who keeps to the timetable.</text>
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
      <okay max-stress="5" fast="true" air="-1" ground="1"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="2">
      <okay max-stress="6" fast="true" air="0" ground="1"/>
      <shaken max-stress="9" air="-2" ground="-1"/>
    </level>
    <level awareness="1" cool="2" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="2" aggression="0"/>
      <shaken max-stress="11" air="-2" ground="0"/>
    </level>
  </pilot>
  <pilot id="muraoka" name="Muraoka" origin="sortie" aircraft="ki-48">
    <text>He asks for the hardest targets.</text>
    <level xp="4">
      <okay max-stress="1" air="-2" ground="-1" aggression="0"/>
      <shaken max-stress="3" air="-4" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="2" air="-1" ground="-1" aggression="0"/>
      <shaken max-stress="4" air="-3" ground="-3"/>
    </level>
    <level xp="7" spirit="1">
      <okay max-stress="3" air="-1" ground="0" aggression="0"/>
      <shaken max-stress="6" air="-3" ground="-2"/>
    </level>
    <level xp="10" cool="1" spirit="1">
      <okay max-stress="4" air="-1" ground="1" aggression="1"/>
      <shaken max-stress="7" air="-3" ground="-1" aggression="0"/>
    </level>
    <level xp="13" awareness="1" cool="1" spirit="1">
      <okay max-stress="5" air="0" ground="1" aggression="1"/>
      <shaken max-stress="8" air="-2" ground="-1" aggression="0"/>
    </level>
    <level awareness="1" cool="1" spirit="2">
      <okay max-stress="6" fast="true" air="0" ground="2" aggression="2"/>
      <shaken max-stress="10" air="-2" ground="0" aggression="1"/>
    </level>
  </pilot>
</pack>
