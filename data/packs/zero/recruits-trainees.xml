<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <pilot id="asano" name="Asano" origin="sortie" aircraft="a5m">
    <level xp="5">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="5" air="-2" ground="-5"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="0" ground="-2"/>
      <shaken max-stress="7" air="-2" ground="-4"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="10" air="1" ground="-3" aggression="0"/>
    </level>
    <training>
      <level xp="2" no-ordnance="true">
        <okay max-stress="0" air="-2" ground="-4"/>
        <shaken max-stress="1" air="-4" ground="-6"/>
      </level>
      <level xp="3" no-ordnance="true">
        <okay max-stress="1" air="-1" ground="-4"/>
        <shaken max-stress="3" air="-3" ground="-6"/>
      </level>
    </training>
  </pilot>
  <pilot id="chino" name="Chino" origin="sortie" aircraft="a6m2">
    <level xp="6">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="5" air="-2" ground="-5"/>
    </level>
    <level xp="9">
      <okay max-stress="4" air="1" ground="-2"/>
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
      <shaken max-stress="10" air="1" ground="-3" aggression="0"/>
    </level>
    <training>
      <level xp="3" no-ordnance="true">
        <okay max-stress="1" air="-2" ground="-4"/>
        <shaken max-stress="2" air="-4" ground="-6"/>
      </level>
      <level xp="4">
        <okay max-stress="2" air="-2" ground="-4"/>
        <shaken max-stress="4" air="-4" ground="-6"/>
      </level>
    </training>
  </pilot>
  <pilot id="eguchi" name="Eguchi" origin="sortie" aircraft="a6m2">
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="5" air="-2" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="1" ground="-2"/>
      <shaken max-stress="7" air="-1" ground="-4"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="10" air="1" ground="-3" aggression="0"/>
    </level>
    <training>
      <level xp="2" no-ordnance="true">
        <okay max-stress="0" air="-2" ground="-4"/>
        <shaken max-stress="1" air="-4" ground="-6"/>
      </level>
      <level xp="3" no-ordnance="true">
        <okay max-stress="1" air="-2" ground="-4"/>
        <shaken max-stress="3" air="-4" ground="-6"/>
      </level>
    </training>
  </pilot>
  <pilot id="fukui" name="Fukui" origin="sortie" aircraft="a6m2">
    <level xp="5">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="5" air="-2" ground="-5"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="0" ground="-2"/>
      <shaken max-stress="7" air="-2" ground="-4"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="10" air="1" ground="-3" aggression="0"/>
    </level>
    <training>
      <level xp="2" no-ordnance="true">
        <okay max-stress="1" air="-2" ground="-4"/>
        <shaken max-stress="2" air="-4" ground="-6"/>
      </level>
      <level xp="3">
        <okay max-stress="2" air="-1" ground="-4"/>
        <shaken max-stress="4" air="-3" ground="-6"/>
      </level>
    </training>
  </pilot>
  <pilot id="goto" name="Goto" origin="sortie" aircraft="a6m5">
    <level xp="6">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="5" air="-2" ground="-5"/>
    </level>
    <level xp="9">
      <okay max-stress="4" air="0" ground="-2"/>
      <shaken max-stress="7" air="-2" ground="-4"/>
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
      <shaken max-stress="10" air="1" ground="-3" aggression="0"/>
    </level>
    <training>
      <level xp="3" no-ordnance="true">
        <okay max-stress="0" air="-2" ground="-4"/>
        <shaken max-stress="1" air="-4" ground="-6"/>
      </level>
      <level xp="4" no-ordnance="true">
        <okay max-stress="1" air="-1" ground="-4"/>
        <shaken max-stress="3" air="-3" ground="-6"/>
      </level>
    </training>
  </pilot>
  <pilot id="hamada" name="Hamada" origin="sortie" aircraft="a6m5">
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="5" air="-2" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="1" ground="-2"/>
      <shaken max-stress="7" air="-1" ground="-4"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="10" air="1" ground="-3" aggression="0"/>
    </level>
    <training>
      <level xp="2" no-ordnance="true">
        <okay max-stress="1" air="-2" ground="-4"/>
        <shaken max-stress="2" air="-4" ground="-6"/>
      </level>
      <level xp="3">
        <okay max-stress="2" air="-2" ground="-4"/>
        <shaken max-stress="4" air="-4" ground="-6"/>
      </level>
    </training>
  </pilot>
  <pilot id="imai" name="Imai" origin="sortie" aircraft="a6m5">
    <level xp="5">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="5" air="-2" ground="-5"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="1" ground="-2"/>
      <shaken max-stress="7" air="-1" ground="-4"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="10" air="1" ground="-3" aggression="0"/>
    </level>
    <training>
      <level xp="2" no-ordnance="true">
        <okay max-stress="0" air="-2" ground="-4"/>
        <shaken max-stress="1" air="-4" ground="-6"/>
      </level>
      <level xp="3" no-ordnance="true">
        <okay max-stress="1" air="-2" ground="-4"/>
        <shaken max-stress="3" air="-4" ground="-6"/>
      </level>
    </training>
  </pilot>
  <pilot id="jinbo" name="Jinbo" origin="sortie" aircraft="j2m">
    <level xp="6">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="5" air="-2" ground="-5"/>
    </level>
    <level xp="9">
      <okay max-stress="4" air="0" ground="-2"/>
      <shaken max-stress="7" air="-2" ground="-4"/>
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
      <shaken max-stress="10" air="1" ground="-3" aggression="0"/>
    </level>
    <training>
      <level xp="3" no-ordnance="true">
        <okay max-stress="1" air="-2" ground="-4"/>
        <shaken max-stress="2" air="-4" ground="-6"/>
      </level>
      <level xp="4">
        <okay max-stress="2" air="-1" ground="-4"/>
        <shaken max-stress="4" air="-3" ground="-6"/>
      </level>
    </training>
  </pilot>
  <pilot id="kasai" name="Kasai" origin="sortie" aircraft="n1kj">
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="5" air="-2" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="0" ground="-2"/>
      <shaken max-stress="7" air="-2" ground="-4"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="10" air="1" ground="-3" aggression="0"/>
    </level>
    <training>
      <level xp="2" no-ordnance="true">
        <okay max-stress="0" air="-2" ground="-4"/>
        <shaken max-stress="1" air="-4" ground="-6"/>
      </level>
      <level xp="3" no-ordnance="true">
        <okay max-stress="1" air="-1" ground="-4"/>
        <shaken max-stress="3" air="-3" ground="-6"/>
      </level>
    </training>
  </pilot>
  <pilot id="kikuchi" name="Kikuchi" origin="sortie" aircraft="d3a">
    <level xp="5">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="5" air="-4" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="-2" ground="1"/>
      <shaken max-stress="7" air="-4" ground="-1"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="6" air="-1" ground="2" aggression="0"/>
      <shaken max-stress="9" air="-3" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="3" aggression="1"/>
      <shaken max-stress="10" air="-2" ground="1" aggression="0"/>
    </level>
    <training>
      <level xp="2">
        <okay max-stress="1" air="-4" ground="-2"/>
        <shaken max-stress="2" air="-6" ground="-4"/>
      </level>
      <level xp="3">
        <okay max-stress="2" air="-3" ground="-2"/>
        <shaken max-stress="4" air="-5" ground="-4"/>
      </level>
    </training>
  </pilot>
  <pilot id="mano" name="Mano" origin="sortie" aircraft="d3a">
    <level xp="6">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="7">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="5" air="-4" ground="-2"/>
    </level>
    <level xp="9">
      <okay max-stress="4" air="-2" ground="1"/>
      <shaken max-stress="7" air="-4" ground="-1"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" air="-1" ground="2" aggression="0"/>
      <shaken max-stress="9" air="-3" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="3" aggression="1"/>
      <shaken max-stress="10" air="-2" ground="1" aggression="0"/>
    </level>
    <training>
      <level xp="3">
        <okay max-stress="0" air="-4" ground="-2"/>
        <shaken max-stress="1" air="-6" ground="-4"/>
      </level>
      <level xp="4">
        <okay max-stress="1" air="-3" ground="-2"/>
        <shaken max-stress="3" air="-5" ground="-4"/>
      </level>
    </training>
  </pilot>
  <pilot id="nitta" name="Nitta" origin="sortie" aircraft="b5n">
    <level xp="4">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="5" air="-4" ground="-2"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="-2" ground="0"/>
      <shaken max-stress="7" air="-4" ground="-2"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="6" air="-1" ground="2" aggression="0"/>
      <shaken max-stress="9" air="-3" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="3" aggression="1"/>
      <shaken max-stress="10" air="-2" ground="1" aggression="0"/>
    </level>
    <training>
      <level xp="2">
        <okay max-stress="1" air="-4" ground="-2"/>
        <shaken max-stress="2" air="-6" ground="-4"/>
      </level>
      <level xp="3">
        <okay max-stress="2" air="-3" ground="-1"/>
        <shaken max-stress="4" air="-5" ground="-3"/>
      </level>
    </training>
  </pilot>
  <pilot id="obata" name="Obata" origin="sortie" aircraft="b5n">
    <level xp="5">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="5" air="-4" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="-2" ground="0"/>
      <shaken max-stress="7" air="-4" ground="-2"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="6" air="-1" ground="2" aggression="0"/>
      <shaken max-stress="9" air="-3" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="3" aggression="1"/>
      <shaken max-stress="10" air="-2" ground="1" aggression="0"/>
    </level>
    <training>
      <level xp="2">
        <okay max-stress="0" air="-4" ground="-2"/>
        <shaken max-stress="1" air="-6" ground="-4"/>
      </level>
      <level xp="3">
        <okay max-stress="1" air="-3" ground="-1"/>
        <shaken max-stress="3" air="-5" ground="-3"/>
      </level>
    </training>
  </pilot>
  <pilot id="ozeki" name="Ozeki" origin="sortie" aircraft="b6n">
    <level xp="6">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="7">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="5" air="-4" ground="-2"/>
    </level>
    <level xp="9">
      <okay max-stress="4" air="-2" ground="1"/>
      <shaken max-stress="7" air="-4" ground="-1"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" air="-1" ground="2" aggression="0"/>
      <shaken max-stress="9" air="-3" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="3" aggression="1"/>
      <shaken max-stress="10" air="-2" ground="1" aggression="0"/>
    </level>
    <training>
      <level xp="3">
        <okay max-stress="1" air="-4" ground="-2"/>
        <shaken max-stress="2" air="-6" ground="-4"/>
      </level>
      <level xp="4">
        <okay max-stress="2" air="-3" ground="-2"/>
        <shaken max-stress="4" air="-5" ground="-4"/>
      </level>
    </training>
  </pilot>
  <pilot id="sano" name="Sano" origin="sortie" aircraft="g3m">
    <level xp="4">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="5" air="-4" ground="-2"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="-2" ground="1"/>
      <shaken max-stress="7" air="-4" ground="-1"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="6" air="-1" ground="2" aggression="0"/>
      <shaken max-stress="9" air="-3" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="3" aggression="1"/>
      <shaken max-stress="10" air="-2" ground="1" aggression="0"/>
    </level>
    <training>
      <level xp="2">
        <okay max-stress="0" air="-4" ground="-2"/>
        <shaken max-stress="1" air="-6" ground="-4"/>
      </level>
      <level xp="3">
        <okay max-stress="1" air="-3" ground="-2"/>
        <shaken max-stress="3" air="-5" ground="-4"/>
      </level>
    </training>
  </pilot>
  <pilot id="shiba" name="Shiba" origin="sortie" aircraft="g4m">
    <level xp="5">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="5" air="-4" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="-2" ground="0"/>
      <shaken max-stress="7" air="-4" ground="-2"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="6" air="-1" ground="2" aggression="0"/>
      <shaken max-stress="9" air="-3" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="3" aggression="1"/>
      <shaken max-stress="10" air="-2" ground="1" aggression="0"/>
    </level>
    <training>
      <level xp="2">
        <okay max-stress="1" air="-4" ground="-2"/>
        <shaken max-stress="2" air="-6" ground="-4"/>
      </level>
      <level xp="3">
        <okay max-stress="2" air="-3" ground="-1"/>
        <shaken max-stress="4" air="-5" ground="-3"/>
      </level>
    </training>
  </pilot>
  <pilot id="tabata" name="Tabata" origin="sortie" aircraft="g4m">
    <level xp="6">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="7">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="5" air="-4" ground="-2"/>
    </level>
    <level xp="9">
      <okay max-stress="4" air="-2" ground="0"/>
      <shaken max-stress="7" air="-4" ground="-2"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" air="-1" ground="2" aggression="0"/>
      <shaken max-stress="9" air="-3" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="3" aggression="1"/>
      <shaken max-stress="10" air="-2" ground="1" aggression="0"/>
    </level>
    <training>
      <level xp="3">
        <okay max-stress="0" air="-4" ground="-2"/>
        <shaken max-stress="1" air="-6" ground="-4"/>
      </level>
      <level xp="4">
        <okay max-stress="1" air="-3" ground="-1"/>
        <shaken max-stress="3" air="-5" ground="-3"/>
      </level>
    </training>
  </pilot>
  <pilot id="tomita" name="Tomita" origin="sortie" aircraft="h8k">
    <level xp="4">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="5" air="-4" ground="-2"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="-2" ground="1"/>
      <shaken max-stress="7" air="-4" ground="-1"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="6" air="-1" ground="2" aggression="0"/>
      <shaken max-stress="9" air="-3" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="3" aggression="1"/>
      <shaken max-stress="10" air="-2" ground="1" aggression="0"/>
    </level>
    <training>
      <level xp="2">
        <okay max-stress="1" air="-4" ground="-2"/>
        <shaken max-stress="2" air="-6" ground="-4"/>
      </level>
      <level xp="3">
        <okay max-stress="2" air="-3" ground="-2"/>
        <shaken max-stress="4" air="-5" ground="-4"/>
      </level>
    </training>
  </pilot>
  <pilot id="ueno" name="Ueno" origin="sortie" aircraft="ki-27">
    <level xp="5">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="5" air="-2" ground="-5"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="1" ground="-2"/>
      <shaken max-stress="7" air="-1" ground="-4"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="10" air="1" ground="-3" aggression="0"/>
    </level>
    <training>
      <level xp="2" no-ordnance="true">
        <okay max-stress="0" air="-2" ground="-4"/>
        <shaken max-stress="1" air="-4" ground="-6"/>
      </level>
      <level xp="3" no-ordnance="true">
        <okay max-stress="1" air="-2" ground="-4"/>
        <shaken max-stress="3" air="-4" ground="-6"/>
      </level>
    </training>
  </pilot>
  <pilot id="usami" name="Usami" origin="sortie" aircraft="ki-43">
    <level xp="6">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="5" air="-2" ground="-5"/>
    </level>
    <level xp="9">
      <okay max-stress="4" air="0" ground="-2"/>
      <shaken max-stress="7" air="-2" ground="-4"/>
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
      <shaken max-stress="10" air="1" ground="-3" aggression="0"/>
    </level>
    <training>
      <level xp="3" no-ordnance="true">
        <okay max-stress="1" air="-2" ground="-4"/>
        <shaken max-stress="2" air="-4" ground="-6"/>
      </level>
      <level xp="4">
        <okay max-stress="2" air="-1" ground="-4"/>
        <shaken max-stress="4" air="-3" ground="-6"/>
      </level>
    </training>
  </pilot>
  <pilot id="wada" name="Wada" origin="sortie" aircraft="ki-43">
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="5" air="-2" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="0" ground="-2"/>
      <shaken max-stress="7" air="-2" ground="-4"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="10" air="1" ground="-3" aggression="0"/>
    </level>
    <training>
      <level xp="2" no-ordnance="true">
        <okay max-stress="0" air="-2" ground="-4"/>
        <shaken max-stress="1" air="-4" ground="-6"/>
      </level>
      <level xp="3" no-ordnance="true">
        <okay max-stress="1" air="-1" ground="-4"/>
        <shaken max-stress="3" air="-3" ground="-6"/>
      </level>
    </training>
  </pilot>
  <pilot id="yagi" name="Yagi" origin="sortie" aircraft="ki-43">
    <level xp="5">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="5" air="-2" ground="-5"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="1" ground="-2"/>
      <shaken max-stress="7" air="-1" ground="-4"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="10" air="1" ground="-3" aggression="0"/>
    </level>
    <training>
      <level xp="2" no-ordnance="true">
        <okay max-stress="1" air="-2" ground="-4"/>
        <shaken max-stress="2" air="-4" ground="-6"/>
      </level>
      <level xp="3">
        <okay max-stress="2" air="-2" ground="-4"/>
        <shaken max-stress="4" air="-4" ground="-6"/>
      </level>
    </training>
  </pilot>
  <pilot id="yano" name="Yano" origin="sortie" aircraft="ki-44">
    <level xp="6">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="5" air="-2" ground="-5"/>
    </level>
    <level xp="9">
      <okay max-stress="4" air="1" ground="-2"/>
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
      <shaken max-stress="10" air="1" ground="-3" aggression="0"/>
    </level>
    <training>
      <level xp="3" no-ordnance="true">
        <okay max-stress="0" air="-2" ground="-4"/>
        <shaken max-stress="1" air="-4" ground="-6"/>
      </level>
      <level xp="4" no-ordnance="true">
        <okay max-stress="1" air="-2" ground="-4"/>
        <shaken max-stress="3" air="-4" ground="-6"/>
      </level>
    </training>
  </pilot>
  <pilot id="yokoi" name="Yokoi" origin="sortie" aircraft="ki-61">
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="5" air="-2" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="0" ground="-2"/>
      <shaken max-stress="7" air="-2" ground="-4"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="10" air="1" ground="-3" aggression="0"/>
    </level>
    <training>
      <level xp="2" no-ordnance="true">
        <okay max-stress="1" air="-2" ground="-4"/>
        <shaken max-stress="2" air="-4" ground="-6"/>
      </level>
      <level xp="3">
        <okay max-stress="2" air="-1" ground="-4"/>
        <shaken max-stress="4" air="-3" ground="-6"/>
      </level>
    </training>
  </pilot>
  <pilot id="aoki" name="Aoki" origin="sortie" aircraft="ki-61">
    <level xp="5">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="5" air="-2" ground="-5"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="0" ground="-2"/>
      <shaken max-stress="7" air="-2" ground="-4"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="10" air="1" ground="-3" aggression="0"/>
    </level>
    <training>
      <level xp="2" no-ordnance="true">
        <okay max-stress="0" air="-2" ground="-4"/>
        <shaken max-stress="1" air="-4" ground="-6"/>
      </level>
      <level xp="3" no-ordnance="true">
        <okay max-stress="1" air="-1" ground="-4"/>
        <shaken max-stress="3" air="-3" ground="-6"/>
      </level>
    </training>
  </pilot>
  <pilot id="hori" name="Hori" origin="sortie" aircraft="ki-84">
    <level xp="6">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="5" air="-2" ground="-5"/>
    </level>
    <level xp="9">
      <okay max-stress="4" air="1" ground="-2"/>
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
      <shaken max-stress="10" air="1" ground="-3" aggression="0"/>
    </level>
    <training>
      <level xp="3" no-ordnance="true">
        <okay max-stress="1" air="-2" ground="-4"/>
        <shaken max-stress="2" air="-4" ground="-6"/>
      </level>
      <level xp="4">
        <okay max-stress="2" air="-2" ground="-4"/>
        <shaken max-stress="4" air="-4" ground="-6"/>
      </level>
    </training>
  </pilot>
  <pilot id="ikeda" name="Ikeda" origin="sortie" aircraft="ki-84">
    <level xp="4">
      <okay max-stress="2" air="-1" ground="-3"/>
      <shaken max-stress="4" air="-3" ground="-5"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="0" ground="-3"/>
      <shaken max-stress="5" air="-2" ground="-5"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="1" ground="-2"/>
      <shaken max-stress="7" air="-1" ground="-4"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="5" fast="true" air="1" ground="-2" aggression="0"/>
      <shaken max-stress="8" air="-1" ground="-4"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="6" fast="true" air="2" ground="-1" aggression="0"/>
      <shaken max-stress="9" air="0" ground="-3"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="3" ground="-1" aggression="1"/>
      <shaken max-stress="10" air="1" ground="-3" aggression="0"/>
    </level>
    <training>
      <level xp="2" no-ordnance="true">
        <okay max-stress="0" air="-2" ground="-4"/>
        <shaken max-stress="1" air="-4" ground="-6"/>
      </level>
      <level xp="3" no-ordnance="true">
        <okay max-stress="1" air="-2" ground="-4"/>
        <shaken max-stress="3" air="-4" ground="-6"/>
      </level>
    </training>
  </pilot>
  <pilot id="kuno" name="Kuno" origin="sortie" aircraft="ki-51">
    <level xp="5">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="5" air="-4" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="-2" ground="0"/>
      <shaken max-stress="7" air="-4" ground="-2"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="6" air="-1" ground="2" aggression="0"/>
      <shaken max-stress="9" air="-3" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="3" aggression="1"/>
      <shaken max-stress="10" air="-2" ground="1" aggression="0"/>
    </level>
    <training>
      <level xp="2">
        <okay max-stress="1" air="-4" ground="-2"/>
        <shaken max-stress="2" air="-6" ground="-4"/>
      </level>
      <level xp="3">
        <okay max-stress="2" air="-3" ground="-1"/>
        <shaken max-stress="4" air="-5" ground="-3"/>
      </level>
    </training>
  </pilot>
  <pilot id="mori" name="Mori" origin="sortie" aircraft="ki-51">
    <level xp="6">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="7">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="5" air="-4" ground="-2"/>
    </level>
    <level xp="9">
      <okay max-stress="4" air="-2" ground="0"/>
      <shaken max-stress="7" air="-4" ground="-2"/>
    </level>
    <level xp="11" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="14" awareness="1" cool="1">
      <okay max-stress="6" air="-1" ground="2" aggression="0"/>
      <shaken max-stress="9" air="-3" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="3" aggression="1"/>
      <shaken max-stress="10" air="-2" ground="1" aggression="0"/>
    </level>
    <training>
      <level xp="3">
        <okay max-stress="0" air="-4" ground="-2"/>
        <shaken max-stress="1" air="-6" ground="-4"/>
      </level>
      <level xp="4">
        <okay max-stress="1" air="-3" ground="-1"/>
        <shaken max-stress="3" air="-5" ground="-3"/>
      </level>
    </training>
  </pilot>
  <pilot id="nakai" name="Nakai" origin="sortie" aircraft="ki-48">
    <level xp="4">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="5">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="5" air="-4" ground="-2"/>
    </level>
    <level xp="7">
      <okay max-stress="4" air="-2" ground="1"/>
      <shaken max-stress="7" air="-4" ground="-1"/>
    </level>
    <level xp="9" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="12" awareness="1" cool="1">
      <okay max-stress="6" air="-1" ground="2" aggression="0"/>
      <shaken max-stress="9" air="-3" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="3" aggression="1"/>
      <shaken max-stress="10" air="-2" ground="1" aggression="0"/>
    </level>
    <training>
      <level xp="2">
        <okay max-stress="1" air="-4" ground="-2"/>
        <shaken max-stress="2" air="-6" ground="-4"/>
      </level>
      <level xp="3">
        <okay max-stress="2" air="-3" ground="-2"/>
        <shaken max-stress="4" air="-5" ground="-4"/>
      </level>
    </training>
  </pilot>
  <pilot id="oda" name="Oda" origin="sortie" aircraft="ki-48">
    <level xp="5">
      <okay max-stress="2" air="-3" ground="-1"/>
      <shaken max-stress="4" air="-5" ground="-3"/>
    </level>
    <level xp="6">
      <okay max-stress="3" air="-2" ground="0"/>
      <shaken max-stress="5" air="-4" ground="-2"/>
    </level>
    <level xp="8">
      <okay max-stress="4" air="-2" ground="1"/>
      <shaken max-stress="7" air="-4" ground="-1"/>
    </level>
    <level xp="10" cool="1">
      <okay max-stress="5" air="-1" ground="1" aggression="0"/>
      <shaken max-stress="8" air="-3" ground="-1"/>
    </level>
    <level xp="13" awareness="1" cool="1">
      <okay max-stress="6" air="-1" ground="2" aggression="0"/>
      <shaken max-stress="9" air="-3" ground="0"/>
    </level>
    <level awareness="1" cool="1" spirit="1">
      <okay max-stress="7" fast="true" air="0" ground="3" aggression="1"/>
      <shaken max-stress="10" air="-2" ground="1" aggression="0"/>
    </level>
    <training>
      <level xp="2">
        <okay max-stress="0" air="-4" ground="-2"/>
        <shaken max-stress="1" air="-6" ground="-4"/>
      </level>
      <level xp="3">
        <okay max-stress="1" air="-3" ground="-2"/>
        <shaken max-stress="3" air="-5" ground="-4"/>
      </level>
    </training>
  </pilot>
</pack>
