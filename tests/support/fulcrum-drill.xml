<?xml version="1.0" encoding="UTF-8"?>
<!-- Plain cards for the rule tests. Every modifier is 0, so that a test sets the ones it needs. -->
<pack game="fulcrum" format="1">
  <campaign id="drill" name="Drill" year="1983" difficulty="standard" losses="negligible"
            aircraft="fighter striker jamming-plane radar-plane radar-post"
            weapons="dart spear lance bomb big-bomb seeker nuke pod" threats="plain elite blank"
            assets="helper backer">
    <duration length="short" days="3" so="20" thresholds="12 9 6 3" mix="0 0 2 1"/>
    <duration length="medium" days="4" so="60" thresholds="16 12 8 4" mix="0 0 2 1"/>
    <duration length="long" days="5" so="90" thresholds="20 15 10 5" mix="0 0 2 1"/>
    <loyalty draws="1" last-turn="true"/>
    <loyalty draws="2"/>
    <loyalty draws="2"/>
    <loyalty draws="3" start="true"/>
    <loyalty draws="4"/>
    <loyalty draws="4"/>
    <intel/>
    <intel/>
    <intel/>
    <infra/>
    <infra/>
    <infra/>
    <infra/>
    <ops/>
    <ops/>
    <ops nuclear="true"/>
    <ops/>
    <ops lost="true"/>
    <base name="Base" latitude="0" longitude="0"/>
    <zone reach="200">
      <place target="depot" latitude="0" longitude="1"/>
      <place target="bridge" latitude="0" longitude="1"/>
      <place target="ship" latitude="0" longitude="1"/>
      <place target="outpost" latitude="0" longitude="1"/>
      <place target="alarm" latitude="0" longitude="1"/>
      <place target="works" latitude="0" longitude="1"/>
    </zone>
  </campaign>

  <campaign id="alert-drill" name="Alert Drill" year="1983" difficulty="standard"
            losses="negligible" interceptor="true"
            aircraft="fighter striker jamming-plane radar-plane radar-post"
            weapons="dart spear lance pod" threats="plain elite blank" assets="helper backer">
    <duration length="short" days="3" so="20" thresholds="12 9 6 3" mix="0 0 2 1"/>
    <duration length="medium" days="4" so="60" thresholds="16 12 8 4" mix="0 0 2 1"/>
    <duration length="long" days="5" so="90" thresholds="20 15 10 5" mix="0 0 2 1"/>
    <loyalty draws="1" last-turn="true"/>
    <loyalty draws="2"/>
    <loyalty draws="2"/>
    <loyalty draws="3" start="true"/>
    <loyalty draws="4"/>
    <loyalty draws="4"/>
    <intel/>
    <intel/>
    <intel/>
    <infra/>
    <infra/>
    <infra/>
    <infra/>
    <ops condition="white" order="identify" identify="3" escort="6"/>
    <ops condition="yellow" order="escort" identify="3" escort="6" range="0"/>
    <ops condition="red" order="attack" identify="3" escort="6" range="2"/>
    <ops condition="red" order="attack" identify="3" escort="6" range="2"/>
    <ops lost="true"/>
    <base name="Base" latitude="0" longitude="0"/>
    <zone reach="200">
      <place target="intruder" latitude="0" longitude="1"/>
      <place target="stray" latitude="0" longitude="1"/>
      <place target="raider" latitude="0" longitude="1"/>
      <place target="prowler" latitude="0" longitude="1"/>
    </zone>
  </campaign>

  <target id="depot" name="Depot" hits="6" aircraft="6" vp="3"/>
  <target id="bridge" name="Bridge" hits="1" aircraft="6" vp="2"/>
  <target id="ship" name="Ship" hits="6" aircraft="6" vp="4" traits="naval"/>
  <target id="outpost" name="Outpost" hits="1" aircraft="6" vp="1" traits="secondary"/>
  <target id="alarm" name="Alarm" hits="1" aircraft="6" vp="1" traits="scramble"/>
  <target id="works" name="Works" hits="1" aircraft="6" vp="1" traits="improvement"/>
  <target id="intruder" name="Intruder" objective="bandits" objectives="1"
          objective-bandits="snooper" aircraft="6" vp="3"/>
  <target id="stray" name="Stray" objective="bandits" objectives="1"
          objective-bandits="snooper" aircraft="6" vp="1" traits="secondary"/>
  <target id="raider" name="Raider" objective="bandits" objectives="1"
          objective-bandits="snooper" aircraft="6" vp="1" traits="scramble"/>
  <target id="prowler" name="Prowler" objective="bandits" objectives="1"
          objective-bandits="snooper" aircraft="6" vp="1" traits="scramble"/>

  <event id="omen" name="Omen"><target-bound/><over-target/><home-bound/></event>
  <zampolit id="decree" name="Decree"/>

  <skill id="knack" name="Knack"><rule/></skill>
  <skill id="flair" name="Flair"><rule/></skill>
  <skill id="gift" name="Gift"><rule/></skill>
  <skill id="zeal" name="Zeal" zampolit="true"><rule/></skill>

  <asset id="helper" name="Helper" aims="target sites bandits">
    <average price="2" attacks="1" numbers="6 8 10"/>
    <veteran price="3" attacks="1" numbers="4 6 8"/>
  </asset>
  <asset id="backer" name="Backer"><average price="1"/><veteran price="2"/></asset>

  <weapon id="dart" name="Dart" type="air" weight="1" numbers="6" range="1" altitudes="high low"/>
  <weapon id="spear" name="Spear" type="air" weight="1" numbers="7" min-range="1" range="3"
          altitudes="high low"/>
  <weapon id="lance" name="Lance" type="air" weight="1" numbers="7" min-range="1" range="5"
          altitudes="high low"/>
  <weapon id="bomb" name="Bomb" type="ground" weight="1" numbers="7 10" altitudes="high low"/>
  <weapon id="big-bomb" name="Big Bomb" type="ground" weight="2" numbers="3 5 7 9"
          altitudes="high low"/>
  <weapon id="seeker" name="Seeker" type="ground" weight="1" numbers="6" range="5"
          altitudes="high low" traits="anti-radar"/>
  <weapon id="nuke" name="Nuke" type="nuclear" weight="2" numbers="5" altitudes="high low"/>
  <weapon id="pod" name="Pod" type="pod" weight="1" numbers="6"/>

  <aircraft id="fighter" name="Fighter" first-year="1975" last-year="1990" weight="4" cannon="10"
            weapons="dart spear lance bomb"/>
  <aircraft id="striker" name="Striker" first-year="1975" last-year="1990" weight="6" cannon="10"
            weapons="dart bomb big-bomb seeker nuke"/>
  <aircraft id="jamming-plane" name="Jamming Plane" role="jammer" first-year="1975"
            last-year="1990"/>
  <aircraft id="radar-plane" name="Radar Plane" role="aew" first-year="1975" last-year="1990"/>
  <aircraft id="radar-post" name="Radar Post" role="gci" first-year="1975" last-year="1990"/>

  <site id="gun" name="Gun" numbers="4 7 10" altitudes="high low"/>
  <site id="battery" name="Battery" numbers="4 7 10" range="2" altitudes="high low" traits="radar"/>
  <bandit id="falcon" name="Falcon" numbers="4 7 10"/>
  <bandit id="eagle" name="Eagle" numbers="4 7 10" range="1"/>
  <bandit id="goose" name="Goose" traits="bomber"/>
  <bandit id="snooper" name="Snooper"/>

  <counter id="plain" name="Plain" site="gun" bandit="falcon" copies="12"/>
  <counter id="elite" name="Elite" site="battery" bandit="eagle" copies="2"/>
  <counter id="blank" name="Blank" copies="1"/>

  <angle id="narrow" name="Narrow" approach="ahead" pre-approach="ahead" copies="1"/>
  <angle id="sidelong" name="Sidelong" approach="ahead right" copies="1"
         pre-approach="ahead ahead-right right"/>

  <pilot id="lead" name="Lead" aircraft="fighter">
    <level xp="5"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="6"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="8"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="11"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="14"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level><okay max-stress="4"/><shaken max-stress="8"/></level>
  </pilot>
  <pilot id="wing" name="Wing" aircraft="fighter">
    <level xp="5"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="6"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="8"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="11"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="14"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level><okay max-stress="4"/><shaken max-stress="8"/></level>
  </pilot>
  <pilot id="third" name="Third" aircraft="fighter">
    <level xp="5"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="6"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="8"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="11"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="14"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level><okay max-stress="4"/><shaken max-stress="8"/></level>
  </pilot>
  <pilot id="fourth" name="Fourth" aircraft="fighter">
    <level xp="5"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="6"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="8"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="11"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="14"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level><okay max-stress="4"/><shaken max-stress="8"/></level>
  </pilot>
  <pilot id="spare" name="Spare" aircraft="fighter">
    <level xp="5"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="6"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="8"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="11"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="14"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level><okay max-stress="4"/><shaken max-stress="8"/></level>
  </pilot>
  <pilot id="hammer" name="Hammer" aircraft="striker">
    <level xp="5"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="6"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="8"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="11"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="14"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level><okay max-stress="4"/><shaken max-stress="8"/></level>
  </pilot>
  <pilot id="anvil" name="Anvil" aircraft="striker">
    <level xp="5"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="6"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="8"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="11"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="14"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level><okay max-stress="4"/><shaken max-stress="8"/></level>
  </pilot>
  <pilot id="buzzer" name="Buzzer" aircraft="jamming-plane">
    <level xp="5"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="6"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="8"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="11"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="14"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level><okay max-stress="4"/><shaken max-stress="8"/></level>
  </pilot>
  <pilot id="hummer" name="Hummer" aircraft="jamming-plane">
    <level xp="5"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="6"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="8"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="11"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="14"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level><okay max-stress="4"/><shaken max-stress="8"/></level>
  </pilot>
  <pilot id="watcher" name="Watcher" aircraft="radar-plane">
    <level xp="5"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="6"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="8"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="11"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="14"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level><okay max-stress="4"/><shaken max-stress="8"/></level>
  </pilot>
  <pilot id="tower" name="Tower" aircraft="radar-post">
    <level xp="5"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="6"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="8"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="11"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="14"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level><okay max-stress="4"/><shaken max-stress="8"/></level>
  </pilot>
  <pilot id="mast" name="Mast" aircraft="radar-post">
    <level xp="5"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="6"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="8"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="11"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="14"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level><okay max-stress="4"/><shaken max-stress="8"/></level>
  </pilot>
</pack>
