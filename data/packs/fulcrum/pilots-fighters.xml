<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <!-- MiG-21F-13 -->
  <pilot id="flint-311" name="Flint 311" origin="sortie" aircraft="mig-21f-13">
    <text>Marek Wilczak, of Poland, thinks that missiles are for people who cannot fly.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="6" skills="gunfighter">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="8" skills="gunfighter">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="gunfighter">
      <okay max-stress="6" fast="true" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="gunfighter">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="2" skills="gunfighter">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="flint-312" name="Flint 312" origin="sortie" aircraft="mig-21f-13">
    <text>Jiří Doubek, of Czechoslovakia, fills a notebook after every flight.</text>
    <level xp="2">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="3">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="6" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="8" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="flint-313" name="Flint 313" origin="sortie" aircraft="mig-21f-13">
    <text>Stoyan Kolarov, of Bulgaria, wrestled for his district and never tires.</text>
    <level xp="4">
      <okay max-stress="4" air="-1" ground="-2"/>
      <shaken max-stress="7" air="-3" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="0" ground="-2"/>
      <shaken max-stress="9" air="-2" ground="-4"/>
    </level>
    <level xp="7">
      <okay max-stress="7" air="1" ground="-1"/>
      <shaken max-stress="11" air="-1" ground="-3"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="8" air="1" ground="-1"/>
      <shaken max-stress="13" air="-1" ground="-3"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="10" fast="true" air="2" ground="0"/>
      <shaken max-stress="15" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="12" fast="true" air="3" ground="1"/>
      <shaken max-stress="18" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="flint-314" name="Flint 314" origin="sortie" aircraft="mig-21f-13">
    <text>Ferenc Halmi, of Hungary, is first into every fight, and sleeps badly after it.</text>
    <level xp="4">
      <okay max-stress="1" fast="true" air="0" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="5">
      <okay max-stress="2" fast="true" air="0" ground="-2"/>
      <shaken max-stress="6" air="-3" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="4" fast="true" air="1" ground="-1"/>
      <shaken max-stress="8" air="-2" ground="-4"/>
    </level>
    <level xp="9" awareness="1">
      <okay max-stress="5" fast="true" air="2" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-4"/>
    </level>
    <level xp="12" awareness="1">
      <okay max-stress="7" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="-1" ground="-3"/>
    </level>
    <level awareness="2" cool="1">
      <okay max-stress="9" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="0" ground="-2"/>
    </level>
  </pilot>

  <!-- MiG-21PFM -->
  <pilot id="tinder-321" name="Tinder 321" origin="sortie" aircraft="mig-21pfm">
    <text>Uwe Lindner, of East Germany, reads a radar screen like a newspaper.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="5" awareness="1">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="7" awareness="1">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="9" awareness="2" cool="1">
      <okay max-stress="6" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="12" awareness="2" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level awareness="3" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="tinder-322" name="Tinder 322" origin="sortie" aircraft="mig-21pfm">
    <text>Pyotr Savelyev goes fishing after every sortie.</text>
    <level xp="4" cool="1">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="5" cool="1">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="7" cool="2">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="9" awareness="1" cool="2">
      <okay max-stress="6" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="12" awareness="1" cool="3">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="3">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="tinder-323" name="Tinder 323" origin="sortie" aircraft="mig-21pfm">
    <text>Ion Vasilache, of Romania, takes bombs or missiles with the same shrug.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-1"/>
      <shaken max-stress="4" air="-3" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="0" ground="-1"/>
      <shaken max-stress="6" air="-2" ground="-3"/>
    </level>
    <level xp="7">
      <okay max-stress="5" air="1" ground="0"/>
      <shaken max-stress="8" air="-1" ground="-2"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="1"/>
      <shaken max-stress="10" air="-1" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="1"/>
      <shaken max-stress="12" air="0" ground="-1"/>
    </level>
    <level awareness="1" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="2"/>
      <shaken max-stress="15" air="1" ground="0"/>
    </level>
  </pilot>
  <pilot id="tinder-324" name="Tinder 324" origin="sortie" aircraft="mig-21pfm">
    <text>Gleb Nesterenko worries all night, and then does not miss.</text>
    <level xp="4">
      <okay max-stress="1" air="0" ground="-2"/>
      <shaken max-stress="3" air="-2" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="2" air="1" ground="-2"/>
      <shaken max-stress="5" air="-1" ground="-4"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="2" ground="-1"/>
      <shaken max-stress="7" air="0" ground="-3"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="2" ground="-1"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="7" fast="true" air="3" ground="0"/>
      <shaken max-stress="11" air="1" ground="-2"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="9" fast="true" air="4" ground="1"/>
      <shaken max-stress="14" air="2" ground="-1"/>
    </level>
  </pilot>
  <pilot id="tinder-325" name="Tinder 325" origin="sortie" aircraft="mig-21pfm">
    <text>Tadeusz Mroczek, of Poland, nearly failed flying school. Give him time.</text>
    <level xp="3">
      <okay max-stress="2" air="-2" ground="-2"/>
      <shaken max-stress="4" air="-4" ground="-4"/>
    </level>
    <level xp="4">
      <okay max-stress="3" air="-1" ground="-2"/>
      <shaken max-stress="6" air="-3" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="0" ground="-1"/>
      <shaken max-stress="8" air="-2" ground="-3"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1"/>
      <shaken max-stress="10" air="0" ground="-3"/>
    </level>
    <level xp="12" awareness="2" cool="1">
      <okay max-stress="8" fast="true" air="3" ground="0"/>
      <shaken max-stress="12" air="1" ground="-2"/>
    </level>
    <level awareness="3" cool="2">
      <okay max-stress="10" fast="true" air="4" ground="1"/>
      <shaken max-stress="15" air="2" ground="-1"/>
    </level>
  </pilot>

  <!-- MiG-21SM -->
  <pilot id="titan-331" name="Titan 331" origin="rulebook" aircraft="mig-21sm">
    <text>Ruslan Akhmedov has his wheels up while the others are closing their canopies.</text>
    <level xp="5">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="6">
      <okay max-stress="3" fast="true" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="8">
      <okay max-stress="5" fast="true" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" fast="true" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" fast="true" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="titan-332" name="Titan 332" origin="sortie" aircraft="mig-21sm">
    <text>Valery Klimenko flies much the same on his worst day as on his best.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="7">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="10" air="0" ground="-2"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-1"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="14" air="1" ground="-1"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="17" air="2" ground="0"/>
    </level>
  </pilot>
  <pilot id="titan-333" name="Titan 333" origin="sortie" aircraft="mig-21sm">
    <text>Lutz Harnisch, of East Germany, has never lost a leader.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="6" skills="wingman">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="8" skills="wingman">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="wingman">
      <okay max-stress="6" fast="true" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="wingman">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="2" skills="wingman">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="titan-334" name="Titan 334" origin="sortie" aircraft="mig-21sm">
    <text>Oleg Tarasyuk won the army’s gunnery prize, and an ulcer.</text>
    <level xp="4">
      <okay max-stress="1" air="0" ground="-2"/>
      <shaken max-stress="3" air="-2" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="2" air="1" ground="-2"/>
      <shaken max-stress="5" air="-1" ground="-4"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="2" ground="-1"/>
      <shaken max-stress="7" air="0" ground="-3"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="2" ground="-1"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="7" fast="true" air="3" ground="0"/>
      <shaken max-stress="11" air="1" ground="-2"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="9" fast="true" air="4" ground="1"/>
      <shaken max-stress="14" air="2" ground="-1"/>
    </level>
  </pilot>
  <pilot id="titan-335" name="Titan 335" origin="sortie" aircraft="mig-21sm">
    <text>Misha Lobanov asks questions until the veterans hide.</text>
    <level xp="2">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="3">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="6" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="8" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="titan-336" name="Titan 336" origin="sortie" aircraft="mig-21sm">
    <text>Zdeněk Kalina, of Czechoslovakia, came over from the fighter-bombers.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-1"/>
      <shaken max-stress="4" air="-3" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="0" ground="-1"/>
      <shaken max-stress="6" air="-2" ground="-3"/>
    </level>
    <level xp="7">
      <okay max-stress="5" air="1" ground="0"/>
      <shaken max-stress="8" air="-1" ground="-2"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="1"/>
      <shaken max-stress="10" air="-1" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="1"/>
      <shaken max-stress="12" air="0" ground="-1"/>
    </level>
    <level awareness="1" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="2"/>
      <shaken max-stress="15" air="1" ground="0"/>
    </level>
  </pilot>

  <!-- MiG-21bis -->
  <pilot id="brazier-301" name="Brazier 301" origin="sortie" aircraft="mig-21bis">
    <text>Arkady Belkin shoots like a duelist, and has a duelist’s nerves.</text>
    <level xp="4">
      <okay max-stress="1" air="0" ground="-2"/>
      <shaken max-stress="3" air="-2" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="2" air="1" ground="-2"/>
      <shaken max-stress="5" air="-1" ground="-4"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="2" ground="-1"/>
      <shaken max-stress="7" air="0" ground="-3"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="2" ground="-1"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="7" fast="true" air="3" ground="0"/>
      <shaken max-stress="11" air="1" ground="-2"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="9" fast="true" air="4" ground="1"/>
      <shaken max-stress="14" air="2" ground="-1"/>
    </level>
  </pilot>
  <pilot id="brazier-302" name="Brazier 302" origin="sortie" aircraft="mig-21bis">
    <text>László Verebes, of Hungary, makes each mistake exactly once.</text>
    <level xp="2">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="3">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="6" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="8" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="brazier-303" name="Brazier 303" origin="rulebook" aircraft="mig-21bis">
    <text>Yegor Panteleyev has been fired at more than anyone, and never hit.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="6" skills="slippery">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="8" skills="slippery">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="slippery">
      <okay max-stress="6" fast="true" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="slippery">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="2" skills="slippery">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="brazier-304" name="Brazier 304" origin="sortie" aircraft="mig-21bis">
    <text>Krzysztof Sowa, of Poland, volunteers before he hears what for.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-1"/>
      <shaken max-stress="4" air="-3" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="0" ground="-1"/>
      <shaken max-stress="6" air="-2" ground="-3"/>
    </level>
    <level xp="7">
      <okay max-stress="5" air="1" ground="0"/>
      <shaken max-stress="8" air="-1" ground="-2"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="1"/>
      <shaken max-stress="10" air="-1" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="1"/>
      <shaken max-stress="12" air="0" ground="-1"/>
    </level>
    <level awareness="1" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="2"/>
      <shaken max-stress="15" air="1" ground="0"/>
    </level>
  </pilot>
  <pilot id="brazier-305" name="Brazier 305" origin="rulebook" aircraft="mig-21bis">
    <text>Timur Galiyev grew up herding horses, and finds this restful.</text>
    <level xp="4">
      <okay max-stress="4" air="-1" ground="-2"/>
      <shaken max-stress="7" air="-3" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="0" ground="-2"/>
      <shaken max-stress="9" air="-2" ground="-4"/>
    </level>
    <level xp="7">
      <okay max-stress="7" air="1" ground="-1"/>
      <shaken max-stress="11" air="-1" ground="-3"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="8" air="1" ground="-1"/>
      <shaken max-stress="13" air="-1" ground="-3"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="10" fast="true" air="2" ground="0"/>
      <shaken max-stress="15" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="12" fast="true" air="3" ground="1"/>
      <shaken max-stress="18" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="brazier-306" name="Brazier 306" origin="sortie" aircraft="mig-21bis">
    <text>Jens Rademacher, of East Germany, holds the wing’s record for a scramble.</text>
    <level xp="5">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="6">
      <okay max-stress="3" fast="true" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="8">
      <okay max-stress="5" fast="true" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" fast="true" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" fast="true" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="brazier-307" name="Brazier 307" origin="sortie" aircraft="mig-21bis">
    <text>Semyon Dorokhov counts every aircraft in the sky, twice.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="5" awareness="1">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="7" awareness="1">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="9" awareness="2" cool="1">
      <okay max-stress="6" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="12" awareness="2" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level awareness="3" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="1" ground="-1"/>
    </level>
  </pilot>

  <!-- MiG-23M -->
  <pilot id="pike-211" name="Pike 211" origin="sortie" aircraft="mig-23m">
    <text>Boris Yermakov hums folk songs on the way in.</text>
    <level xp="4" cool="1">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="5" cool="1">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="7" cool="2">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="9" awareness="1" cool="2">
      <okay max-stress="6" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="12" awareness="1" cool="3">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="3">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="pike-212" name="Pike 212" origin="sortie" aircraft="mig-23m">
    <text>Vadim Kruglov means every fight to be over at the first pass.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="6" skills="first-shot">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="8" skills="first-shot">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="first-shot">
      <okay max-stress="6" fast="true" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="first-shot">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="2" skills="first-shot">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="pike-213" name="Pike 213" origin="sortie" aircraft="mig-23m">
    <text>Plamen Radev, of Bulgaria, trusts the checklist, and it has not let him down.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="7">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="10" air="0" ground="-2"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-1"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="14" air="1" ground="-1"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="17" air="2" ground="0"/>
    </level>
  </pilot>
  <pilot id="pike-214" name="Pike 214" origin="sortie" aircraft="mig-23m">
    <text>Kostya Zhuravlev leaves the afterburner on and the thinking for later.</text>
    <level xp="4">
      <okay max-stress="1" fast="true" air="0" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="5">
      <okay max-stress="2" fast="true" air="0" ground="-2"/>
      <shaken max-stress="6" air="-3" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="4" fast="true" air="1" ground="-1"/>
      <shaken max-stress="8" air="-2" ground="-4"/>
    </level>
    <level xp="9" awareness="1">
      <okay max-stress="5" fast="true" air="2" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-4"/>
    </level>
    <level xp="12" awareness="1">
      <okay max-stress="7" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="-1" ground="-3"/>
    </level>
    <level awareness="2" cool="1">
      <okay max-stress="9" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="0" ground="-2"/>
    </level>
  </pilot>
  <pilot id="pike-215" name="Pike 215" origin="sortie" aircraft="mig-23m">
    <text>Milan Hrubeš, of Czechoslovakia, is still arguing with the swing wing. He will win.</text>
    <level xp="3">
      <okay max-stress="2" air="-2" ground="-2"/>
      <shaken max-stress="4" air="-4" ground="-4"/>
    </level>
    <level xp="4">
      <okay max-stress="3" air="-1" ground="-2"/>
      <shaken max-stress="6" air="-3" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="0" ground="-1"/>
      <shaken max-stress="8" air="-2" ground="-3"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1"/>
      <shaken max-stress="10" air="0" ground="-3"/>
    </level>
    <level xp="12" awareness="2" cool="1">
      <okay max-stress="8" fast="true" air="3" ground="0"/>
      <shaken max-stress="12" air="1" ground="-2"/>
    </level>
    <level awareness="3" cool="2">
      <okay max-stress="10" fast="true" air="4" ground="1"/>
      <shaken max-stress="15" air="2" ground="-1"/>
    </level>
  </pilot>
  <pilot id="pike-216" name="Pike 216" origin="sortie" aircraft="mig-23m">
    <text>Anton Sviridov was a test pilot, and will hang anything on a pylon.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-1"/>
      <shaken max-stress="4" air="-3" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="0" ground="-1"/>
      <shaken max-stress="6" air="-2" ground="-3"/>
    </level>
    <level xp="7">
      <okay max-stress="5" air="1" ground="0"/>
      <shaken max-stress="8" air="-1" ground="-2"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="1"/>
      <shaken max-stress="10" air="-1" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="1"/>
      <shaken max-stress="12" air="0" ground="-1"/>
    </level>
    <level awareness="1" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="2"/>
      <shaken max-stress="15" air="1" ground="0"/>
    </level>
  </pilot>

  <!-- MiG-23ML -->
  <pilot id="agon-201" name="Agon 201" origin="rulebook" aircraft="mig-23ml">
    <text>Leonid Markelov knows where the enemy will be before the controller does.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="5" awareness="1">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="7" awareness="1">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="9" awareness="2" cool="1">
      <okay max-stress="6" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="12" awareness="2" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level awareness="3" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="agon-202" name="Agon 202" origin="sortie" aircraft="mig-23ml">
    <text>Ralf Steinert, of East Germany, is a perfectionist and suffers for it.</text>
    <level xp="4">
      <okay max-stress="1" air="0" ground="-2"/>
      <shaken max-stress="3" air="-2" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="2" air="1" ground="-2"/>
      <shaken max-stress="5" air="-1" ground="-4"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="2" ground="-1"/>
      <shaken max-stress="7" air="0" ground="-3"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="2" ground="-1"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="7" fast="true" air="3" ground="0"/>
      <shaken max-stress="11" air="1" ground="-2"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="9" fast="true" air="4" ground="1"/>
      <shaken max-stress="14" air="2" ground="-1"/>
    </level>
  </pilot>
  <pilot id="agon-203" name="Agon 203" origin="sortie" aircraft="mig-23ml">
    <text>Dmitry Vorontsov strikes, runs and is back before they have turned.</text>
    <level xp="5">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="6">
      <okay max-stress="3" fast="true" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="8">
      <okay max-stress="5" fast="true" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" fast="true" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" fast="true" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="agon-204" name="Agon 204" origin="rulebook" aircraft="mig-23ml">
    <text>Nikolai Astakhov keeps one bomb for whoever annoys him.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-1"/>
      <shaken max-stress="4" air="-3" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="0" ground="-1"/>
      <shaken max-stress="6" air="-2" ground="-3"/>
    </level>
    <level xp="7">
      <okay max-stress="5" air="1" ground="0"/>
      <shaken max-stress="8" air="-1" ground="-2"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="1"/>
      <shaken max-stress="10" air="-1" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="1"/>
      <shaken max-stress="12" air="0" ground="-1"/>
    </level>
    <level awareness="1" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="2"/>
      <shaken max-stress="15" air="1" ground="0"/>
    </level>
  </pilot>
  <pilot id="agon-205" name="Agon 205" origin="sortie" aircraft="mig-23ml">
    <text>Vasyl Hrytsenko went down the mine at sixteen. Nothing since has seemed hard.</text>
    <level xp="4">
      <okay max-stress="4" air="-1" ground="-2"/>
      <shaken max-stress="7" air="-3" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="0" ground="-2"/>
      <shaken max-stress="9" air="-2" ground="-4"/>
    </level>
    <level xp="7">
      <okay max-stress="7" air="1" ground="-1"/>
      <shaken max-stress="11" air="-1" ground="-3"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="8" air="1" ground="-1"/>
      <shaken max-stress="13" air="-1" ground="-3"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="10" fast="true" air="2" ground="0"/>
      <shaken max-stress="15" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="12" fast="true" air="3" ground="1"/>
      <shaken max-stress="18" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="agon-206" name="Agon 206" origin="sortie" aircraft="mig-23ml">
    <text>Sasha Filatov is the youngest here, and will not be the worst for long.</text>
    <level xp="2">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="3">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="6" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="8" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="1" ground="-1"/>
    </level>
  </pilot>

  <!-- MiG-29 Fulcrum-A -->
  <pilot id="onyx-101" name="Onyx 101" origin="sortie" aircraft="mig-29a">
    <text>Viktor Rudnev sees the whole fight as if from above.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="5" awareness="1">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="7" awareness="1">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="9" awareness="2" cool="1">
      <okay max-stress="6" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="12" awareness="2" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level awareness="3" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="onyx-102" name="Onyx 102" origin="rulebook" aircraft="mig-29a">
    <text>Andrei Zorin is the best shot in the regiment, and cannot bear to be second.</text>
    <level xp="4">
      <okay max-stress="1" air="0" ground="-2"/>
      <shaken max-stress="3" air="-2" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="2" air="1" ground="-2"/>
      <shaken max-stress="5" air="-1" ground="-4"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="2" ground="-1"/>
      <shaken max-stress="7" air="0" ground="-3"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="2" ground="-1"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="7" fast="true" air="3" ground="0"/>
      <shaken max-stress="11" air="1" ground="-2"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="9" fast="true" air="4" ground="1"/>
      <shaken max-stress="14" air="2" ground="-1"/>
    </level>
  </pilot>
  <pilot id="onyx-103" name="Onyx 103" origin="rulebook" aircraft="mig-29a">
    <text>Pavel Streltsov falls asleep in the crew bus, going out and coming back.</text>
    <level xp="4" cool="1">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="5" cool="1">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="7" cool="2">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="9" awareness="1" cool="2">
      <okay max-stress="6" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="12" awareness="1" cool="3">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="3">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="onyx-105" name="Onyx 105" origin="sortie" aircraft="mig-29a">
    <text>Ilya Berezin has read the manual, and found two errors in it.</text>
    <level xp="2">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="3">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="6" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="8" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="onyx-107" name="Onyx 107" origin="rulebook" aircraft="mig-29a">
    <text>Maksim Gorelov pulls nine g and goes on talking.</text>
    <level xp="4">
      <okay max-stress="4" air="-1" ground="-2"/>
      <shaken max-stress="7" air="-3" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="0" ground="-2"/>
      <shaken max-stress="9" air="-2" ground="-4"/>
    </level>
    <level xp="7">
      <okay max-stress="7" air="1" ground="-1"/>
      <shaken max-stress="11" air="-1" ground="-3"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="8" air="1" ground="-1"/>
      <shaken max-stress="13" air="-1" ground="-3"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="10" fast="true" air="2" ground="0"/>
      <shaken max-stress="15" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="12" fast="true" air="3" ground="1"/>
      <shaken max-stress="18" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="onyx-109" name="Onyx 109" origin="rulebook" aircraft="mig-29a">
    <text>Kirill Odintsov is always just where you hoped that he was.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="6" skills="wingman">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="8" skills="wingman">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="wingman">
      <okay max-stress="6" fast="true" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="wingman">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="2" skills="wingman">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="onyx-111" name="Onyx 111" origin="rulebook" aircraft="mig-29a">
    <text>Roman Tikhonov flew in air shows, and still likes to arrive first.</text>
    <level xp="5">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="6">
      <okay max-stress="3" fast="true" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="8">
      <okay max-stress="5" fast="true" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" fast="true" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" fast="true" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="onyx-112" name="Onyx 112" origin="sortie" aircraft="mig-29a">
    <text>Artur Saakyan sees no reason why a fighter should not bomb well.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-1"/>
      <shaken max-stress="4" air="-3" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="0" ground="-1"/>
      <shaken max-stress="6" air="-2" ground="-3"/>
    </level>
    <level xp="7">
      <okay max-stress="5" air="1" ground="0"/>
      <shaken max-stress="8" air="-1" ground="-2"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="1"/>
      <shaken max-stress="10" air="-1" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="1"/>
      <shaken max-stress="12" air="0" ground="-1"/>
    </level>
    <level awareness="1" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="2"/>
      <shaken max-stress="15" air="1" ground="0"/>
    </level>
  </pilot>

  <!-- MiG-29 Fulcrum-C -->
  <pilot id="obsidian-141" name="Obsidian 141" origin="sortie" aircraft="mig-29c">
    <text>Stepan Kovalyov has three daughters and no nerves left to lose.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="7">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="10" air="0" ground="-2"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-1"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="14" air="1" ground="-1"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="17" air="2" ground="0"/>
    </level>
  </pilot>
  <pilot id="obsidian-142" name="Obsidian 142" origin="sortie" aircraft="mig-29c">
    <text>Denis Lapshin is slow to trust a new machine, and then becomes part of it.</text>
    <level xp="3">
      <okay max-stress="2" air="-2" ground="-2"/>
      <shaken max-stress="4" air="-4" ground="-4"/>
    </level>
    <level xp="4">
      <okay max-stress="3" air="-1" ground="-2"/>
      <shaken max-stress="6" air="-3" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="0" ground="-1"/>
      <shaken max-stress="8" air="-2" ground="-3"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1"/>
      <shaken max-stress="10" air="0" ground="-3"/>
    </level>
    <level xp="12" awareness="2" cool="1">
      <okay max-stress="8" fast="true" air="3" ground="0"/>
      <shaken max-stress="12" air="1" ground="-2"/>
    </level>
    <level awareness="3" cool="2">
      <okay max-stress="10" fast="true" air="4" ground="1"/>
      <shaken max-stress="15" air="2" ground="-1"/>
    </level>
  </pilot>
  <pilot id="obsidian-144" name="Obsidian 144" origin="rulebook" aircraft="mig-29c">
    <text>Yuri Melnichuk built radios as a boy, and plays the jammer by ear.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="6" skills="raven">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="8" skills="raven">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="raven">
      <okay max-stress="6" fast="true" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="raven">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="2" skills="raven">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="obsidian-145" name="Obsidian 145" origin="sortie" aircraft="mig-29c">
    <text>Eldar Mamedov spent two years bombing mountain passes.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-1"/>
      <shaken max-stress="4" air="-3" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="0" ground="-1"/>
      <shaken max-stress="6" air="-2" ground="-3"/>
    </level>
    <level xp="7">
      <okay max-stress="5" air="1" ground="0"/>
      <shaken max-stress="8" air="-1" ground="-2"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="1"/>
      <shaken max-stress="10" air="-1" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="1"/>
      <shaken max-stress="12" air="0" ground="-1"/>
    </level>
    <level awareness="1" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="2"/>
      <shaken max-stress="15" air="1" ground="0"/>
    </level>
  </pilot>
  <pilot id="obsidian-146" name="Obsidian 146" origin="rulebook" aircraft="mig-29c">
    <text>Igor Rastorguyev would rather be sorry than late.</text>
    <level xp="4">
      <okay max-stress="1" fast="true" air="0" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="5">
      <okay max-stress="2" fast="true" air="0" ground="-2"/>
      <shaken max-stress="6" air="-3" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="4" fast="true" air="1" ground="-1"/>
      <shaken max-stress="8" air="-2" ground="-4"/>
    </level>
    <level xp="9" awareness="1">
      <okay max-stress="5" fast="true" air="2" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-4"/>
    </level>
    <level xp="12" awareness="1">
      <okay max-stress="7" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="-1" ground="-3"/>
    </level>
    <level awareness="2" cool="1">
      <okay max-stress="9" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="0" ground="-2"/>
    </level>
  </pilot>

  <!-- Su-27 -->
  <pilot id="sable-501" name="Sable 501" origin="rulebook" aircraft="su-27">
    <text>Konstantin Uvarov likes his enemies as dots.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="6" skills="first-shot">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="8" skills="first-shot">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="first-shot">
      <okay max-stress="6" fast="true" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="first-shot">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="2" skills="first-shot">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="sable-502" name="Sable 502" origin="rulebook" aircraft="su-27">
    <text>German Shestakov runs the fight like a chess game, and says as little.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="5" awareness="1">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="7" awareness="1">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="9" awareness="2" cool="1">
      <okay max-stress="6" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="12" awareness="2" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level awareness="3" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="sable-503" name="Sable 503" origin="rulebook" aircraft="su-27">
    <text>Aleksei Dubrovin was chosen from a thousand, and fears being sent back.</text>
    <level xp="4">
      <okay max-stress="1" air="0" ground="-2"/>
      <shaken max-stress="3" air="-2" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="2" air="1" ground="-2"/>
      <shaken max-stress="5" air="-1" ground="-4"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="2" ground="-1"/>
      <shaken max-stress="7" air="0" ground="-3"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="2" ground="-1"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="7" fast="true" air="3" ground="0"/>
      <shaken max-stress="11" air="1" ground="-2"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="9" fast="true" air="4" ground="1"/>
      <shaken max-stress="14" air="2" ground="-1"/>
    </level>
  </pilot>
  <pilot id="sable-504" name="Sable 504" origin="sortie" aircraft="su-27">
    <text>Fyodor Nazarov keeps bees.</text>
    <level xp="4" cool="1">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="5" cool="1">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="7" cool="2">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="9" awareness="1" cool="2">
      <okay max-stress="6" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="12" awareness="1" cool="3">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="3">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="sable-505" name="Sable 505" origin="sortie" aircraft="su-27">
    <text>Marat Yusupov throws thirty tons about like a sports plane.</text>
    <level xp="5">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="6">
      <okay max-stress="3" fast="true" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="8">
      <okay max-stress="5" fast="true" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" fast="true" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" fast="true" air="1" ground="-1"/>
    </level>
  </pilot>
  <pilot id="sable-506" name="Sable 506" origin="sortie" aircraft="su-27">
    <text>Lev Kashirin came straight from the academy with its gold medal.</text>
    <level xp="2">
      <okay max-stress="2" air="-1" ground="-2"/>
      <shaken max-stress="4" air="-3" ground="-4"/>
    </level>
    <level xp="3">
      <okay max-stress="3" air="0" ground="-2"/>
      <shaken max-stress="6" air="-2" ground="-4"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="1" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-3"/>
    </level>
    <level xp="6" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="-1"/>
      <shaken max-stress="10" air="-1" ground="-3"/>
    </level>
    <level xp="8" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="0"/>
      <shaken max-stress="12" air="0" ground="-2"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="1"/>
      <shaken max-stress="15" air="1" ground="-1"/>
    </level>
  </pilot>

  <!-- J-7 -->
  <pilot id="crane-811" name="Crane 811" origin="sortie" aircraft="j-7">
    <text>Luo Wenbin sits alert with his hand on the starter.</text>
    <level xp="5">
      <okay max-stress="2" air="-1" ground="-1"/>
      <shaken max-stress="4" air="-3" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" fast="true" air="0" ground="-1"/>
      <shaken max-stress="6" air="-2" ground="-3"/>
    </level>
    <level xp="8">
      <okay max-stress="5" fast="true" air="1" ground="0"/>
      <shaken max-stress="8" air="-1" ground="-2"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="0"/>
      <shaken max-stress="10" air="-1" ground="-2"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="1"/>
      <shaken max-stress="12" fast="true" air="0" ground="-1"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="2"/>
      <shaken max-stress="15" fast="true" air="1" ground="0"/>
    </level>
  </pilot>
  <pilot id="crane-812" name="Crane 812" origin="sortie" aircraft="j-7">
    <text>Tang Guoliang closes until he can count rivets.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-1"/>
      <shaken max-stress="4" air="-3" ground="-3"/>
    </level>
    <level xp="6" skills="gunfighter">
      <okay max-stress="3" air="0" ground="-1"/>
      <shaken max-stress="6" air="-2" ground="-3"/>
    </level>
    <level xp="8" skills="gunfighter">
      <okay max-stress="5" air="1" ground="0"/>
      <shaken max-stress="8" air="-1" ground="-2"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="gunfighter">
      <okay max-stress="6" fast="true" air="1" ground="0"/>
      <shaken max-stress="10" air="-1" ground="-2"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="gunfighter">
      <okay max-stress="8" fast="true" air="2" ground="1"/>
      <shaken max-stress="12" air="0" ground="-1"/>
    </level>
    <level awareness="2" cool="2" skills="gunfighter">
      <okay max-stress="10" fast="true" air="3" ground="2"/>
      <shaken max-stress="15" air="1" ground="0"/>
    </level>
  </pilot>
  <pilot id="crane-813" name="Crane 813" origin="sortie" aircraft="j-7">
    <text>Ma Desheng carried water up a mountain for all of his boyhood.</text>
    <level xp="4">
      <okay max-stress="4" air="-1" ground="-1"/>
      <shaken max-stress="7" air="-3" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="0" ground="-1"/>
      <shaken max-stress="9" air="-2" ground="-3"/>
    </level>
    <level xp="7">
      <okay max-stress="7" air="1" ground="0"/>
      <shaken max-stress="11" air="-1" ground="-2"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="8" air="1" ground="0"/>
      <shaken max-stress="13" air="-1" ground="-2"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="10" fast="true" air="2" ground="1"/>
      <shaken max-stress="15" air="0" ground="-1"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="12" fast="true" air="3" ground="2"/>
      <shaken max-stress="18" air="1" ground="0"/>
    </level>
  </pilot>
  <pilot id="crane-814" name="Crane 814" origin="sortie" aircraft="j-7">
    <text>Xu Jianping is making up for the years when the schools were shut.</text>
    <level xp="2">
      <okay max-stress="2" air="-1" ground="-1"/>
      <shaken max-stress="4" air="-3" ground="-3"/>
    </level>
    <level xp="3">
      <okay max-stress="3" air="0" ground="-1"/>
      <shaken max-stress="6" air="-2" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="5" air="1" ground="0"/>
      <shaken max-stress="8" air="-1" ground="-2"/>
    </level>
    <level xp="6" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="0"/>
      <shaken max-stress="10" air="-1" ground="-2"/>
    </level>
    <level xp="8" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="1"/>
      <shaken max-stress="12" air="0" ground="-1"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="2"/>
      <shaken max-stress="15" air="1" ground="0"/>
    </level>
  </pilot>
  <pilot id="crane-815" name="Crane 815" origin="sortie" aircraft="j-7">
    <text>Feng Zhaolin does whatever the brigade needs.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="0"/>
      <shaken max-stress="4" air="-3" ground="-2"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="0" ground="0"/>
      <shaken max-stress="6" air="-2" ground="-2"/>
    </level>
    <level xp="7">
      <okay max-stress="5" air="1" ground="1"/>
      <shaken max-stress="8" air="-1" ground="-1"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="2"/>
      <shaken max-stress="10" air="-1" ground="0"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="2"/>
      <shaken max-stress="12" air="0" ground="0"/>
    </level>
    <level awareness="1" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="3"/>
      <shaken max-stress="15" air="1" ground="1"/>
    </level>
  </pilot>
  <pilot id="crane-816" name="Crane 816" origin="sortie" aircraft="j-7">
    <text>Shen Yaoting has had five live missiles to practice with, and five hits.</text>
    <level xp="4">
      <okay max-stress="1" air="0" ground="-1"/>
      <shaken max-stress="3" air="-2" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="2" air="1" ground="-1"/>
      <shaken max-stress="5" air="-1" ground="-3"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="2" ground="0"/>
      <shaken max-stress="7" air="0" ground="-2"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="5" fast="true" air="2" ground="0"/>
      <shaken max-stress="9" air="0" ground="-2"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="7" fast="true" air="3" ground="1"/>
      <shaken max-stress="11" air="1" ground="-1"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="9" fast="true" air="4" ground="2"/>
      <shaken max-stress="14" air="2" ground="0"/>
    </level>
  </pilot>

  <!-- J-8 -->
  <pilot id="heron-821" name="Heron 821" origin="sortie" aircraft="j-8">
    <text>Qiu Mingde helped to test the radar, and knows when it lies.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-1"/>
      <shaken max-stress="4" air="-3" ground="-3"/>
    </level>
    <level xp="5" awareness="1">
      <okay max-stress="3" air="0" ground="-1"/>
      <shaken max-stress="6" air="-2" ground="-3"/>
    </level>
    <level xp="7" awareness="1">
      <okay max-stress="5" air="1" ground="0"/>
      <shaken max-stress="8" air="-1" ground="-2"/>
    </level>
    <level xp="9" awareness="2" cool="1">
      <okay max-stress="6" air="1" ground="0"/>
      <shaken max-stress="10" air="-1" ground="-2"/>
    </level>
    <level xp="12" awareness="2" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="1"/>
      <shaken max-stress="12" air="0" ground="-1"/>
    </level>
    <level awareness="3" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="2"/>
      <shaken max-stress="15" air="1" ground="0"/>
    </level>
  </pilot>
  <pilot id="heron-822" name="Heron 822" origin="sortie" aircraft="j-8">
    <text>Bai Shouren practices calligraphy between alerts.</text>
    <level xp="4" cool="1">
      <okay max-stress="2" air="-1" ground="-1"/>
      <shaken max-stress="4" air="-3" ground="-3"/>
    </level>
    <level xp="5" cool="1">
      <okay max-stress="3" air="0" ground="-1"/>
      <shaken max-stress="6" air="-2" ground="-3"/>
    </level>
    <level xp="7" cool="2">
      <okay max-stress="5" air="1" ground="0"/>
      <shaken max-stress="8" air="-1" ground="-2"/>
    </level>
    <level xp="9" awareness="1" cool="2">
      <okay max-stress="6" air="1" ground="0"/>
      <shaken max-stress="10" air="-1" ground="-2"/>
    </level>
    <level xp="12" awareness="1" cool="3">
      <okay max-stress="8" fast="true" air="2" ground="1"/>
      <shaken max-stress="12" air="0" ground="-1"/>
    </level>
    <level awareness="2" cool="3">
      <okay max-stress="10" fast="true" air="3" ground="2"/>
      <shaken max-stress="15" air="1" ground="0"/>
    </level>
  </pilot>
  <pilot id="heron-823" name="Heron 823" origin="sortie" aircraft="j-8">
    <text>Du Haifeng dives once, from very high.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-1"/>
      <shaken max-stress="4" air="-3" ground="-3"/>
    </level>
    <level xp="6" skills="first-shot">
      <okay max-stress="3" air="0" ground="-1"/>
      <shaken max-stress="6" air="-2" ground="-3"/>
    </level>
    <level xp="8" skills="first-shot">
      <okay max-stress="5" air="1" ground="0"/>
      <shaken max-stress="8" air="-1" ground="-2"/>
    </level>
    <level xp="10" awareness="1" cool="1" skills="first-shot">
      <okay max-stress="6" fast="true" air="1" ground="0"/>
      <shaken max-stress="10" air="-1" ground="-2"/>
    </level>
    <level xp="13" awareness="1" cool="1" skills="first-shot">
      <okay max-stress="8" fast="true" air="2" ground="1"/>
      <shaken max-stress="12" air="0" ground="-1"/>
    </level>
    <level awareness="2" cool="2" skills="first-shot">
      <okay max-stress="10" fast="true" air="3" ground="2"/>
      <shaken max-stress="15" air="1" ground="0"/>
    </level>
  </pilot>
  <pilot id="heron-824" name="Heron 824" origin="sortie" aircraft="j-8">
    <text>Kong Lixin has landed it on one engine, twice.</text>
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-1"/>
      <shaken max-stress="6" air="-2" ground="-2"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="0" ground="-1"/>
      <shaken max-stress="8" air="-1" ground="-2"/>
    </level>
    <level xp="7">
      <okay max-stress="5" air="1" ground="0"/>
      <shaken max-stress="10" air="0" ground="-1"/>
    </level>
    <level xp="9" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="1" ground="0"/>
      <shaken max-stress="12" air="0" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="8" fast="true" air="2" ground="1"/>
      <shaken max-stress="14" air="1" ground="0"/>
    </level>
    <level awareness="2" cool="2">
      <okay max-stress="10" fast="true" air="3" ground="2"/>
      <shaken max-stress="17" air="2" ground="1"/>
    </level>
  </pilot>
</pack>
