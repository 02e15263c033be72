<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <!-- Su-7BM -->
  <pilot id="anvil-411" name="Anvil 411" origin="sortie" aircraft="su-7bm">
    <text>Bohumil Straka, of Czechoslovakia, lands at a speed that frightens onlookers.</text>
    <level xp="4">
      <okay max-stress="4" air="-3" ground="-1"/>
      <shaken max-stress="7" air="-5" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="-2" ground="0"/>
      <shaken max-stress="9" air="-4" ground="-2"/>
    </level>
    <level xp="7">
      <okay max-stress="7" air="-2" ground="1"/>
      <shaken max-stress="11" air="-4" ground="-1"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="8" air="-1" ground="1"/>
      <shaken max-stress="13" air="-3" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="10" fast="true" air="-1" ground="2"/>
      <shaken max-stress="15" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="12" fast="true" air="0" ground="3"/>
      <shaken max-stress="18" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="anvil-412" name="Anvil 412" origin="sortie" aircraft="su-7bm">
    <text>Grisha Polyakov comes home with leaves in the intake.</text>
    <level xp="4">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="6" skills="hedgehopper">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="8" skills="hedgehopper">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="hedgehopper">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="hedgehopper">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2" skills="hedgehopper">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="anvil-413" name="Anvil 413" origin="sortie" aircraft="su-7bm">
    <text>Ryszard Gajda, of Poland, has fuel for one pass, and needs no more.</text>
    <level xp="4">
      <okay max-stress="1" air="-3" ground="0"/>
      <shaken max-stress="3" air="-5" ground="-2"/>
    </level>
    <level xp="5">
      <okay max-stress="2" air="-2" ground="1"/>
      <shaken max-stress="5" air="-4" ground="-1"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="-2" ground="2"/>
      <shaken max-stress="7" air="-4" ground="0"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="-1" ground="2"/>
      <shaken max-stress="9" air="-3" ground="0"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="7" fast="true" air="-1" ground="3"/>
      <shaken max-stress="11" air="-3" ground="1"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="9" fast="true" air="0" ground="4"/>
      <shaken max-stress="14" air="-2" ground="2"/>
    </level>
  </pilot>
  <pilot id="anvil-414" name="Anvil 414" origin="sortie" aircraft="su-7bm">
    <text>Tolya Yefimov chalks every miss on his locker, and the list is getting no longer.</text>
    <level xp="2">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="3">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="6" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="8" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="anvil-415" name="Anvil 415" origin="sortie" aircraft="su-7bm">
    <text>Matvei Sorokin drops and is gone before the sirens start.</text>
    <level xp="5">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" fast="true" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="5" fast="true" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" fast="true" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" fast="true" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="anvil-416" name="Anvil 416" origin="sortie" aircraft="su-7bm">
    <text>Zakhar Burov remembers that this was meant to be a fighter.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-1"/>
      <shaken max-stress="4" air="-3" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="-1" ground="0"/>
      <shaken max-stress="6" air="-3" ground="-2"/>
    </level>
    <level xp="7">
      <okay max-stress="5" air="0" ground="1"/>
      <shaken max-stress="8" air="-2" ground="-1"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="1"/>
      <shaken max-stress="10" air="-1" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="1" ground="2"/>
      <shaken max-stress="12" air="-1" ground="0"/>
    </level>
    <level awareness="1" cool="2">
      <okay max-stress="10" fast="true" air="2" ground="3"/>
      <shaken max-stress="15" air="0" ground="1"/>
    </level>
  </pilot>

  <!-- Yak-28I -->
  <pilot id="mallet-421" name="Mallet 421" origin="sortie" aircraft="yak-28i">
    <text>Ignat Voloshin only drives. His navigator is the artist.</text>
    <level xp="4">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="6" skills="bombardier">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="8" skills="bombardier">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="bombardier">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="bombardier">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2" skills="bombardier">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="mallet-422" name="Mallet 422" origin="sortie" aircraft="yak-28i">
    <text>Rodion Kalugin brings a flask of tea, and finishes it.</text>
    <level xp="4" cool="1">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="5" cool="1">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="7" cool="2">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="9" awareness="1" cool="2">
      <okay max-stress="6" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="3">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="3">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="mallet-423" name="Mallet 423" origin="sortie" aircraft="yak-28i">
    <text>Eduard Lepik has a second pair of eyes in the nose, and listens to them.</text>
    <level xp="4">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="5" awareness="1">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="7" awareness="1">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="9" awareness="2" cool="1">
      <okay max-stress="6" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="12" awareness="2" cool="1">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="3" cool="2">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="mallet-424" name="Mallet 424" origin="sortie" aircraft="yak-28i">
    <text>Nikita Prokhorov holds the run straight, whatever is bursting outside.</text>
    <level xp="4">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="7">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="10" air="-3" ground="0"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="12" air="-2" ground="0"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="14" air="-2" ground="1"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="17" air="-1" ground="2"/>
    </level>
  </pilot>

  <!-- Su-17M -->
  <pilot id="garnet-441" name="Garnet 441" origin="rulebook" aircraft="su-17m">
    <text>Slava Demidov goes in first, and lower than he was told.</text>
    <level xp="4">
      <okay max-stress="1" fast="true" air="-3" ground="0"/>
      <shaken max-stress="4" air="-6" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="2" fast="true" air="-2" ground="0"/>
      <shaken max-stress="6" air="-5" ground="-3"/>
    </level>
    <level xp="7">
      <okay max-stress="4" fast="true" air="-2" ground="1"/>
      <shaken max-stress="8" air="-5" ground="-2"/>
    </level>
    <level xp="9" awareness="1">
      <okay max-stress="5" fast="true" air="-1" ground="2"/>
      <shaken max-stress="10" air="-4" ground="-1"/>
    </level>
    <level xp="12" awareness="1">
      <okay max-stress="7" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-4" ground="-1"/>
    </level>
    <level awareness="2" cool="1">
      <okay max-stress="9" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-3" ground="0"/>
    </level>
  </pilot>
  <pilot id="garnet-442" name="Garnet 442" origin="sortie" aircraft="su-17m">
    <text>Taras Bondarchuk takes every radar as a personal insult.</text>
    <level xp="4">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="6" skills="radar-hunter">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="8" skills="radar-hunter">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="radar-hunter">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="radar-hunter">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2" skills="radar-hunter">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="garnet-443" name="Garnet 443" origin="sortie" aircraft="su-17m">
    <text>Vitya Samoilov improves by the week.</text>
    <level xp="2">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="3">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="6" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="8" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="garnet-444" name="Garnet 444" origin="sortie" aircraft="su-17m">
    <text>Bakhyt Zhunusov has flown four sorties in a day and asked for a fifth.</text>
    <level xp="4">
      <okay max-stress="4" air="-3" ground="-1"/>
      <shaken max-stress="7" air="-5" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="-2" ground="0"/>
      <shaken max-stress="9" air="-4" ground="-2"/>
    </level>
    <level xp="7">
      <okay max-stress="7" air="-2" ground="1"/>
      <shaken max-stress="11" air="-4" ground="-1"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="8" air="-1" ground="1"/>
      <shaken max-stress="13" air="-3" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="10" fast="true" air="-1" ground="2"/>
      <shaken max-stress="15" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="12" fast="true" air="0" ground="3"/>
      <shaken max-stress="18" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="garnet-445" name="Garnet 445" origin="rulebook" aircraft="su-17m">
    <text>Gennady Lukin can put a bomb down a chimney, and chain-smokes afterward.</text>
    <level xp="4">
      <okay max-stress="1" air="-3" ground="0"/>
      <shaken max-stress="3" air="-5" ground="-2"/>
    </level>
    <level xp="5">
      <okay max-stress="2" air="-2" ground="1"/>
      <shaken max-stress="5" air="-4" ground="-1"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="-2" ground="2"/>
      <shaken max-stress="7" air="-4" ground="0"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="-1" ground="2"/>
      <shaken max-stress="9" air="-3" ground="0"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="7" fast="true" air="-1" ground="3"/>
      <shaken max-stress="11" air="-3" ground="1"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="9" fast="true" air="0" ground="4"/>
      <shaken max-stress="14" air="-2" ground="2"/>
    </level>
  </pilot>
  <pilot id="garnet-446" name="Garnet 446" origin="rulebook" aircraft="su-17m">
    <text>Henryk Zawada, of Poland, is frightened every time, and it never shows.</text>
    <level xp="4">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="7">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="10" air="-3" ground="0"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="12" air="-2" ground="0"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="14" air="-2" ground="1"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="17" air="-1" ground="2"/>
    </level>
  </pilot>
  <pilot id="garnet-447" name="Garnet 447" origin="sortie" aircraft="su-17m">
    <text>Mark Feldman notices the gun that nobody else did.</text>
    <level xp="4">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="5" awareness="1">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="7" awareness="1">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="9" awareness="2" cool="1">
      <okay max-stress="6" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="12" awareness="2" cool="1">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="3" cool="2">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>

  <!-- Su-22M3 -->
  <pilot id="jasper-451" name="Jasper 451" origin="sortie" aircraft="su-22m3">
    <text>Gábor Szendrei, of Hungary, was a crop duster, and finds this roomy.</text>
    <level xp="4" cool="1">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="5" cool="1">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="7" cool="2">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="9" awareness="1" cool="2">
      <okay max-stress="6" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="3">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="3">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="jasper-452" name="Jasper 452" origin="sortie" aircraft="su-22m3">
    <text>Holger Brandes, of East Germany, knows every hull in the Baltic.</text>
    <level xp="4">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="6" skills="ship-killer">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="8" skills="ship-killer">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="ship-killer">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="ship-killer">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2" skills="ship-killer">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="jasper-453" name="Jasper 453" origin="sortie" aircraft="su-22m3">
    <text>Wojciech Lisek, of Poland, is off the target before the echo.</text>
    <level xp="5">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" fast="true" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="5" fast="true" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" fast="true" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" fast="true" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="jasper-454" name="Jasper 454" origin="sortie" aircraft="su-22m3">
    <text>Dimitar Penev, of Bulgaria, is still translating the manual.</text>
    <level xp="3">
      <okay max-stress="2" air="-3" ground="-2"/>
      <shaken max-stress="4" air="-5" ground="-4"/>
    </level>
    <level xp="4">
      <okay max-stress="3" air="-2" ground="-1"/>
      <shaken max-stress="6" air="-4" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="-2" ground="0"/>
      <shaken max-stress="8" air="-4" ground="-2"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="-1" ground="2"/>
      <shaken max-stress="10" air="-3" ground="0"/>
    </level>
    <level xp="12" awareness="2" cool="1">
      <okay max-stress="8" fast="true" air="-1" ground="3"/>
      <shaken max-stress="12" air="-3" ground="1"/>
    </level>
    <level awareness="3" cool="2">
      <okay max-stress="10" fast="true" air="0" ground="4"/>
      <shaken max-stress="15" air="-2" ground="2"/>
    </level>
  </pilot>

  <!-- MiG-23BN -->
  <pilot id="harrow-231" name="Harrow 231" origin="sortie" aircraft="mig-23bn">
    <text>Karel Vondra, of Czechoslovakia, wanted fighters, and keeps in practice.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-1"/>
      <shaken max-stress="4" air="-3" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="-1" ground="0"/>
      <shaken max-stress="6" air="-3" ground="-2"/>
    </level>
    <level xp="7">
      <okay max-stress="5" air="0" ground="1"/>
      <shaken max-stress="8" air="-2" ground="-1"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="1"/>
      <shaken max-stress="10" air="-1" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="1" ground="2"/>
      <shaken max-stress="12" air="-1" ground="0"/>
    </level>
    <level awareness="1" cool="2">
      <okay max-stress="10" fast="true" air="2" ground="3"/>
      <shaken max-stress="15" air="0" ground="1"/>
    </level>
  </pilot>
  <pilot id="harrow-232" name="Harrow 232" origin="sortie" aircraft="mig-23bn">
    <text>Todor Ganchev, of Bulgaria, is built like a stove.</text>
    <level xp="4">
      <okay max-stress="4" air="-3" ground="-1"/>
      <shaken max-stress="7" air="-5" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="-2" ground="0"/>
      <shaken max-stress="9" air="-4" ground="-2"/>
    </level>
    <level xp="7">
      <okay max-stress="7" air="-2" ground="1"/>
      <shaken max-stress="11" air="-4" ground="-1"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="8" air="-1" ground="1"/>
      <shaken max-stress="13" air="-3" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="10" fast="true" air="-1" ground="2"/>
      <shaken max-stress="15" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="12" fast="true" air="0" ground="3"/>
      <shaken max-stress="18" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="harrow-233" name="Harrow 233" origin="sortie" aircraft="mig-23bn">
    <text>Bernd Kowalke, of East Germany, navigates by road signs.</text>
    <level xp="4">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="6" skills="hedgehopper">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="8" skills="hedgehopper">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="hedgehopper">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="hedgehopper">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2" skills="hedgehopper">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="harrow-234" name="Harrow 234" origin="sortie" aircraft="mig-23bn">
    <text>Ondrej Baláž, of Czechoslovakia, spends his leave on the bombing range.</text>
    <level xp="2">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="3">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="6" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="8" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>

  <!-- MiG-27 -->
  <pilot id="firebird-241" name="Firebird 241" origin="sortie" aircraft="mig-27">
    <text>Sergei Malakhov aims as though each bomb came out of his pay.</text>
    <level xp="4">
      <okay max-stress="1" air="-3" ground="0"/>
      <shaken max-stress="3" air="-5" ground="-2"/>
    </level>
    <level xp="5">
      <okay max-stress="2" air="-2" ground="1"/>
      <shaken max-stress="5" air="-4" ground="-1"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="-2" ground="2"/>
      <shaken max-stress="7" air="-4" ground="0"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="-1" ground="2"/>
      <shaken max-stress="9" air="-3" ground="0"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="7" fast="true" air="-1" ground="3"/>
      <shaken max-stress="11" air="-3" ground="1"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="9" fast="true" air="0" ground="4"/>
      <shaken max-stress="14" air="-2" ground="2"/>
    </level>
  </pilot>
  <pilot id="firebird-242" name="Firebird 242" origin="rulebook" aircraft="mig-27">
    <text>Vanya Korneyev is green as grass, but he is learning to breathe.</text>
    <level xp="3">
      <okay max-stress="1" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="3" cool="1">
      <okay max-stress="2" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="7" cool="2">
      <okay max-stress="4" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="10" awareness="1" cool="2">
      <okay max-stress="5" fast="true" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="13" awareness="1" cool="2">
      <okay max-stress="7" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="3">
      <okay max-stress="9" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="firebird-243" name="Firebird 243" origin="sortie" aircraft="mig-27">
    <text>Prokhor Zimin loves the big gun, though it loosens his fillings.</text>
    <level xp="4">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="6" skills="gunfighter">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="8" skills="gunfighter">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="gunfighter">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="gunfighter">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2" skills="gunfighter">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="firebird-244" name="Firebird 244" origin="sortie" aircraft="mig-27">
    <text>Alik Nurmatov makes one pass, at the speed of sound.</text>
    <level xp="5">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" fast="true" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="5" fast="true" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" fast="true" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" fast="true" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="firebird-245" name="Firebird 245" origin="rulebook" aircraft="mig-27">
    <text>Danil Ostapenko will circle a downed friend until his tanks are dry.</text>
    <level xp="4">
      <okay max-stress="4" air="-3" ground="-1"/>
      <shaken max-stress="7" air="-5" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="-2" ground="0"/>
      <shaken max-stress="9" air="-4" ground="-2"/>
    </level>
    <level xp="7">
      <okay max-stress="7" air="-2" ground="1"/>
      <shaken max-stress="11" air="-4" ground="-1"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="8" air="-1" ground="1"/>
      <shaken max-stress="13" air="-3" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="10" fast="true" air="-1" ground="2"/>
      <shaken max-stress="15" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="12" fast="true" air="0" ground="3"/>
      <shaken max-stress="18" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="firebird-246" name="Firebird 246" origin="rulebook" aircraft="mig-27">
    <text>Yakov Reznik draws the defenses from memory on the way home.</text>
    <level xp="4">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="5" awareness="1">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="7" awareness="1">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="9" awareness="2" cool="1">
      <okay max-stress="6" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="12" awareness="2" cool="1">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="3" cool="2">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="firebird-247" name="Firebird 247" origin="sortie" aircraft="mig-27">
    <text>Borya Chistyakov is clumsy now. His instructor swears that there is genius in him.</text>
    <level xp="3">
      <okay max-stress="2" air="-3" ground="-2"/>
      <shaken max-stress="4" air="-5" ground="-4"/>
    </level>
    <level xp="4">
      <okay max-stress="3" air="-2" ground="-1"/>
      <shaken max-stress="6" air="-4" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="-2" ground="0"/>
      <shaken max-stress="8" air="-4" ground="-2"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="-1" ground="2"/>
      <shaken max-stress="10" air="-3" ground="0"/>
    </level>
    <level xp="12" awareness="2" cool="1">
      <okay max-stress="8" fast="true" air="-1" ground="3"/>
      <shaken max-stress="12" air="-3" ground="1"/>
    </level>
    <level awareness="3" cool="2">
      <okay max-stress="10" fast="true" air="0" ground="4"/>
      <shaken max-stress="15" air="-2" ground="2"/>
    </level>
  </pilot>

  <!-- Su-24 -->
  <pilot id="talisman-401" name="Talisman 401" origin="sortie" aircraft="su-24">
    <text>Mikhail Trofimov and his navigator have not needed to speak for years.</text>
    <level xp="4" cool="1">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="5" cool="1">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="7" cool="2">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="9" awareness="1" cool="2">
      <okay max-stress="6" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="3">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="3">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="talisman-402" name="Talisman 402" origin="sortie" aircraft="su-24">
    <text>Vladlen Isayev waits for the Hawk to look at him.</text>
    <level xp="4">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="6" skills="radar-hunter">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="8" skills="radar-hunter">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="radar-hunter">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="radar-hunter">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2" skills="radar-hunter">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="talisman-403" name="Talisman 403" origin="rulebook" aircraft="su-24">
    <text>Stanislav Orekhov does not leave until the job is done properly.</text>
    <level xp="4">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="6" skills="bombardier">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="8" skills="bombardier">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="bombardier">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="bombardier">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2" skills="bombardier">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="talisman-404" name="Talisman 404" origin="sortie" aircraft="su-24">
    <text>Zhenya Kuleshov has a navigator twice his age, and listens.</text>
    <level xp="2">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="3">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="6" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="8" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="talisman-405" name="Talisman 405" origin="sortie" aircraft="su-24">
    <text>Akim Baranov flies all night and splits logs in the morning.</text>
    <level xp="4">
      <okay max-stress="4" air="-3" ground="-1"/>
      <shaken max-stress="7" air="-5" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="-2" ground="0"/>
      <shaken max-stress="9" air="-4" ground="-2"/>
    </level>
    <level xp="7">
      <okay max-stress="7" air="-2" ground="1"/>
      <shaken max-stress="11" air="-4" ground="-1"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="8" air="-1" ground="1"/>
      <shaken max-stress="13" air="-3" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="10" fast="true" air="-1" ground="2"/>
      <shaken max-stress="15" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="12" fast="true" air="0" ground="3"/>
      <shaken max-stress="18" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="talisman-406" name="Talisman 406" origin="sortie" aircraft="su-24">
    <text>Rustam Khalilov studies the target photographs until dawn.</text>
    <level xp="4">
      <okay max-stress="1" air="-3" ground="0"/>
      <shaken max-stress="3" air="-5" ground="-2"/>
    </level>
    <level xp="5">
      <okay max-stress="2" air="-2" ground="1"/>
      <shaken max-stress="5" air="-4" ground="-1"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="-2" ground="2"/>
      <shaken max-stress="7" air="-4" ground="0"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="-1" ground="2"/>
      <shaken max-stress="9" air="-3" ground="0"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="7" fast="true" air="-1" ground="3"/>
      <shaken max-stress="11" air="-3" ground="1"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="9" fast="true" air="0" ground="4"/>
      <shaken max-stress="14" air="-2" ground="2"/>
    </level>
  </pilot>

  <!-- Su-24M -->
  <pilot id="amulet-461" name="Amulet 461" origin="sortie" aircraft="su-24m">
    <text>Vsevolod Gradov has a navigator who can watch three screens at once.</text>
    <level xp="4">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="5" awareness="1">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="7" awareness="1">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="9" awareness="2" cool="1">
      <okay max-stress="6" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="12" awareness="2" cool="1">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="3" cool="2">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="amulet-462" name="Amulet 462" origin="sortie" aircraft="su-24m">
    <text>Ivan Shubin lets the autopilot hug the ground, at full power.</text>
    <level xp="5">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" fast="true" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="5" fast="true" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" fast="true" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" fast="true" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="amulet-463" name="Amulet 463" origin="sortie" aircraft="su-24m">
    <text>Albert Minnullin holds the laser on the spot through anything.</text>
    <level xp="4">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="7">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="10" air="-3" ground="0"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="12" air="-2" ground="0"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="14" air="-2" ground="1"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="17" air="-1" ground="2"/>
    </level>
  </pilot>
  <pilot id="amulet-464" name="Amulet 464" origin="sortie" aircraft="su-24m">
    <text>Valentin Moroz learned his trade with the Baltic Fleet.</text>
    <level xp="4">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="6" skills="ship-killer">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="8" skills="ship-killer">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="ship-killer">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="ship-killer">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2" skills="ship-killer">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>

  <!-- Yak-38 -->
  <pilot id="petrel-471" name="Petrel 471" origin="sortie" aircraft="yak-38">
    <text>Yaroslav Kotlyar is the ship’s fighter cover and its strike force.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-1"/>
      <shaken max-stress="4" air="-3" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="-1" ground="0"/>
      <shaken max-stress="6" air="-3" ground="-2"/>
    </level>
    <level xp="7">
      <okay max-stress="5" air="0" ground="1"/>
      <shaken max-stress="8" air="-2" ground="-1"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="1"/>
      <shaken max-stress="10" air="-1" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="1" ground="2"/>
      <shaken max-stress="12" air="-1" ground="0"/>
    </level>
    <level awareness="1" cool="2">
      <okay max-stress="10" fast="true" air="2" ground="3"/>
      <shaken max-stress="15" air="0" ground="1"/>
    </level>
  </pilot>
  <pilot id="petrel-472" name="Petrel 472" origin="sortie" aircraft="yak-38">
    <text>Kuzma Rybakov has been thrown out by the automatic seat twice.</text>
    <level xp="4">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="6" skills="survivor">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="8" skills="survivor">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="survivor">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="survivor">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2" skills="survivor">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="petrel-473" name="Petrel 473" origin="sortie" aircraft="yak-38">
    <text>Andris Kalnins is a fisherman’s son, and knows where a ship is soft.</text>
    <level xp="4">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="6" skills="ship-killer">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="8" skills="ship-killer">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="ship-killer">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="ship-killer">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2" skills="ship-killer">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="petrel-474" name="Petrel 474" origin="sortie" aircraft="yak-38">
    <text>Savva Nikitin can hover over a pitching deck with a pulse of sixty.</text>
    <level xp="4" cool="1">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="5" cool="1">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="7" cool="2">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="9" awareness="1" cool="2">
      <okay max-stress="6" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="3">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="3">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="petrel-475" name="Petrel 475" origin="sortie" aircraft="yak-38">
    <text>Timofei Lagutin has twenty minutes of fuel, and wastes none.</text>
    <level xp="5">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" fast="true" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="5" fast="true" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" fast="true" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" fast="true" air="-2" ground="1"/>
    </level>
  </pilot>

  <!-- Q-5 -->
  <pilot id="tiger-831" name="Tiger 831" origin="sortie" aircraft="q-5">
    <text>He Changlin follows the rivers, below their banks.</text>
    <level xp="4">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="6" skills="hedgehopper">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="8" skills="hedgehopper">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="hedgehopper">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="hedgehopper">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2" skills="hedgehopper">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="tiger-832" name="Tiger 832" origin="sortie" aircraft="q-5">
    <text>Pan Xiuwen works out every drop on an abacus beforehand.</text>
    <level xp="4">
      <okay max-stress="1" air="-3" ground="0"/>
      <shaken max-stress="3" air="-5" ground="-2"/>
    </level>
    <level xp="5">
      <okay max-stress="2" air="-2" ground="1"/>
      <shaken max-stress="5" air="-4" ground="-1"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="-2" ground="2"/>
      <shaken max-stress="7" air="-4" ground="0"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="-1" ground="2"/>
      <shaken max-stress="9" air="-3" ground="0"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="7" fast="true" air="-1" ground="3"/>
      <shaken max-stress="11" air="-3" ground="1"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="9" fast="true" air="0" ground="4"/>
      <shaken max-stress="14" air="-2" ground="2"/>
    </level>
  </pilot>
  <pilot id="tiger-833" name="Tiger 833" origin="sortie" aircraft="q-5">
    <text>Niu Tiezhu has never reported sick.</text>
    <level xp="4">
      <okay max-stress="4" air="-3" ground="-1"/>
      <shaken max-stress="7" air="-5" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="-2" ground="0"/>
      <shaken max-stress="9" air="-4" ground="-2"/>
    </level>
    <level xp="7">
      <okay max-stress="7" air="-2" ground="1"/>
      <shaken max-stress="11" air="-4" ground="-1"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="8" air="-1" ground="1"/>
      <shaken max-stress="13" air="-3" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="10" fast="true" air="-1" ground="2"/>
      <shaken max-stress="15" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="12" fast="true" air="0" ground="3"/>
      <shaken max-stress="18" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="tiger-834" name="Tiger 834" origin="sortie" aircraft="q-5">
    <text>Ye Shaohua copies out the veterans’ advice by hand.</text>
    <level xp="2">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="3">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="6" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="8" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="tiger-835" name="Tiger 835" origin="sortie" aircraft="q-5">
    <text>Lu Jingshan was picked for special duties because nothing surprises him.</text>
    <level xp="4" cool="1">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="5" cool="1">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="6" air="-4" ground="-2"/>
    </level>
    <level xp="7" cool="2">
      <okay max-stress="5" air="-2" ground="1"/>
      <shaken max-stress="8" air="-4" ground="-1"/>
    </level>
    <level xp="9" awareness="1" cool="2">
      <okay max-stress="6" air="-1" ground="1"/>
      <shaken max-stress="10" air="-3" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="3">
      <okay max-stress="8" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-3" ground="0"/>
    </level>
    <level awareness="2" cool="3">
      <okay max-stress="10" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-2" ground="1"/>
    </level>
  </pilot>
  <pilot id="tiger-836" name="Tiger 836" origin="sortie" aircraft="q-5">
    <text>Gao Yongkang asks for the most heavily defended corner.</text>
    <level xp="4">
      <okay max-stress="1" fast="true" air="-3" ground="0"/>
      <shaken max-stress="4" air="-6" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="2" fast="true" air="-2" ground="0"/>
      <shaken max-stress="6" air="-5" ground="-3"/>
    </level>
    <level xp="7">
      <okay max-stress="4" fast="true" air="-2" ground="1"/>
      <shaken max-stress="8" air="-5" ground="-2"/>
    </level>
    <level xp="9" awareness="1">
      <okay max-stress="5" fast="true" air="-1" ground="2"/>
      <shaken max-stress="10" air="-4" ground="-1"/>
    </level>
    <level xp="12" awareness="1">
      <okay max-stress="7" fast="true" air="-1" ground="2"/>
      <shaken max-stress="12" air="-4" ground="-1"/>
    </level>
    <level awareness="2" cool="1">
      <okay max-stress="9" fast="true" air="0" ground="3"/>
      <shaken max-stress="15" air="-3" ground="0"/>
    </level>
  </pilot>
</pack>
