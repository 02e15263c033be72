<?xml version="1.0" encoding="UTF-8"?>
<!-- Plain cards for the rule tests. Every modifier is 0, so that a test sets the ones it needs. -->
<pack game="zero" format="1">
  <campaign id="drill" name="Drill" year="1942" service="navy" difficulty="standard"
            aircraft="fighter dive-bomber heavy-bomber" weapons="500lb bomblet fish drop-tank ohka"
            fighters="hawks" bombers="goose swan" crews="2" reinforcement-rank="green"
            bonus-rank="skilled" kamikaze="true">
    <duration length="short" days="3" so="20" thresholds="12 9 6 3" reinforcements="1" mix="0 0 2"/>
    <duration length="medium" days="4" so="60" thresholds="16 12 8 4" mix="0 0 2"/>
    <duration length="long" days="5" so="90" thresholds="20 15 10 5" mix="0 0 2"/>
    <recon draws="2"/>
    <recon draws="3"/>
    <recon draws="4"/>
    <intel/>
    <intel/>
    <intel/>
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

  <target id="depot" name="Depot" hits="6" aircraft="6" vp="3"/>
  <target id="bridge" name="Bridge" hits="1" aircraft="6" vp="2"/>
  <target id="ship" name="Ship" hits="6" aircraft="6" vp="4" traits="naval"/>
  <target id="outpost" name="Outpost" hits="1" aircraft="6" vp="1" traits="secondary"/>
  <target id="alarm" name="Alarm" hits="1" aircraft="6" vp="1" traits="scramble"/>
  <target id="works" name="Works" hits="1" aircraft="6" vp="1" traits="improvement"/>

  <event id="omen" name="Omen"><target-bound/><over-target/><home-bound/></event>

  <skill id="knack" name="Knack"><rule/></skill>
  <skill id="flair" name="Flair"><rule/></skill>
  <skill id="gift" name="Gift"><rule/></skill>

  <maneuver id="weave" name="Weave" results="lose-1 no-effect gain-1 gain-2" basic="true"/>
  <maneuver id="aim" name="Aim" results="spoil-1 aim-1 aim-2 aim-4" offensive="true"/>
  <maneuver id="dodge" name="Dodge" results="lose-2 escape reverse gain-4"/>
  <maneuver id="cruise" name="Cruise" results="no-effect no-effect no-effect no-effect"/>
  <maneuver id="flee" name="Flee" results="escape escape escape escape"/>

  <weapon id="bomblet" name="Bomblet" type="bomb" weight="1" numbers="8" altitudes="low"
          soft-bonus="2"/>
  <weapon id="fish" name="Fish" type="torpedo" weight="2" numbers="4 6 8 10" range="1"
          altitudes="low"/>

  <aircraft id="fighter" name="Fighter" service="navy" first-year="1941" last-year="1945" weight="2"
            weapons="500lb bomblet drop-tank" guns="8"/>
  <aircraft id="dive-bomber" name="Dive Bomber" service="navy" first-year="1941" last-year="1945"
            weight="3" weapons="500lb bomblet fish" guns="9" mount="gunner" traits="dive"/>
  <aircraft id="heavy-bomber" name="Heavy Bomber" service="navy" first-year="1941" last-year="1945"
            weight="4" weapons="500lb fish ohka" guns="9" mount="turret" traits="level large"/>

  <site id="gun" name="Gun" numbers="4 7 10" altitudes="high low"/>
  <site id="long-gun" name="Long Gun" numbers="4 7 10" range="1" altitudes="high low"/>
  <fighter id="hawks" name="Hawk"/>
  <bandit id="hawk" name="Hawk" fighter="hawks" rank="average" numbers="4 7 10"/>
  <bandit id="old-hawk" name="Old Hawk" fighter="hawks" rank="veteran" numbers="4 7 10"/>
  <bomber id="goose" name="Goose" altitude="low" numbers="3 5 8 10" mount="gunner"/>
  <bomber id="swan" name="Swan" altitude="high" numbers="3 5 8 10" mount="turret"/>

  <counter id="plain" name="Plain" year="1942" site="gun" bandit="hawk" copies="12"/>
  <counter id="elite" name="Elite" year="1942" site="long-gun" bandit="old-hawk" copies="1"/>
  <counter id="blank" name="Blank" year="1942" copies="1"/>
  <counter id="indicator" name="Indicator" year="1942" indicator="true" copies="1"/>
  <counter id="naval" name="Naval" site="long-gun" naval="true" copies="4"/>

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
  <pilot id="diver" name="Diver" aircraft="dive-bomber">
    <level xp="5"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="6"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="8"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="11"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="14"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level><okay max-stress="4"/><shaken max-stress="8"/></level>
  </pilot>
  <pilot id="mate" name="Mate" aircraft="dive-bomber">
    <level xp="5"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="6"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="8"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="11"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="14"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level><okay max-stress="4"/><shaken max-stress="8"/></level>
  </pilot>
  <pilot id="heavy" name="Heavy" aircraft="heavy-bomber">
    <level xp="5"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="6"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="8"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="11"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="14"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level><okay max-stress="4"/><shaken max-stress="8"/></level>
  </pilot>

  <!-- For two players -->
  <campaign id="duel-drill" name="Duel Drill" year="1942" service="navy" opponent="allied-drill"
            difficulty="standard" aircraft="fighter dive-bomber" weapons="500lb bomblet" fighters="hawks">
    <duration length="short" days="2" so="10" thresholds="12 9 6 3" reinforcements="1" mix="0 0 2"/>
    <recon draws="2"/>
    <intel/>
    <base name="Base" latitude="0" longitude="0"/>
    <zone reach="200">
      <place target="depot" latitude="0" longitude="1"/>
      <place target="bridge" latitude="0" longitude="1"/>
      <place target="outpost" latitude="0" longitude="1"/>
      <place target="alarm" latitude="0" longitude="1"/>
    </zone>
  </campaign>
  <campaign id="allied-drill" name="Allied Drill" year="1942" service="allied"
            difficulty="standard" aircraft="wildcat" weapons="500lb bomblet" fighters="hawks">
    <duration length="short" days="2" so="10" thresholds="8 6 4 2" reinforcements="1" mix="0 0 2"/>
    <recon draws="2"/>
    <intel/>
    <base name="Base" latitude="0" longitude="0"/>
    <zone reach="200">
      <place target="depot" latitude="0" longitude="1"/>
      <place target="bridge" latitude="0" longitude="1"/>
      <place target="outpost" latitude="0" longitude="1"/>
      <place target="alarm" latitude="0" longitude="1"/>
    </zone>
  </campaign>
  <aircraft id="wildcat" name="Wildcat" service="allied" first-year="1941" last-year="1945"
            weight="2" weapons="500lb bomblet" guns="8"/>
  <event id="portent" name="Portent" side="allies"><target-bound/><over-target/><home-bound/></event>
  <counter id="allied-plain" name="Plain" side="allies" year="1942" site="gun" bandit="hawk" copies="9"/>
  <pilot id="yank" name="Yank" aircraft="wildcat">
    <level xp="5"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="6"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="8"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="11"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="14"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level><okay max-stress="4"/><shaken max-stress="8"/></level>
  </pilot>
  <pilot id="kiwi" name="Kiwi" aircraft="wildcat">
    <level xp="5"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="6"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="8"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="11"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="14"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level><okay max-stress="4"/><shaken max-stress="8"/></level>
  </pilot>
  <pilot id="aussie" name="Aussie" aircraft="wildcat">
    <level xp="5"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="6"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="8"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="11"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level xp="14"><okay max-stress="4"/><shaken max-stress="8"/></level>
    <level><okay max-stress="4"/><shaken max-stress="8"/></level>
  </pilot>
</pack>
