<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <campaign id="taiwan-strait-1987" name="Taiwan Strait" origin="sortie" year="1987"
            difficulty="expert" losses="nominal" aircraft="j-7 j-8 q-5 p-35 p-14"
            weapons="pl-2 pl-5 fab-100 fab-250 fab-500 rockets rbk-250 zb-500 pl-8 rbk-500 betab-500
                     ecm-pod kb-1" special-weapons="pl-8 rbk-500 betab-500 ecm-pod kb-1"
            special-price="1" assets="h-5-raid h-6-raid"
            threats="1968-small-arms-no-bandit 1968-bofors-l70-f-104g 1968-bofors-l70-f-5
                     1968-bofors-l70-no-bandit 1968-hawk-no-bandit 1968-nike-hercules-no-bandit
                     1968-no-site-f-104g 1975-small-arms-f-5 1975-bofors-l70-no-bandit
                     1975-vulcan-no-bandit 1975-chaparral-f-104g 1975-hawk-f-104g
                     1975-hawk-no-bandit 1975-nike-hercules-f-5 1975-nike-hercules-no-bandit
                     sea-no-site-no-bandit">
    <summary>
      A what-if: lead a Chinese regiment, with 1960s aircraft, against an island fortress.
    </summary>
    <text>
      Since 1949 two Chinese governments have faced each other across a strait less than 200 km
      wide, and their jets fought over it in 1958. By the 1980s the mainland had thousands of
      aircraft derived from early Soviet designs, and Taiwan had American fighters, missiles and a
      great deal of concrete. In fact 1987 brought a thaw, and the first family visits. This
      invasion is a what-if.
    </text>

    <duration length="short" days="4" so="23" thresholds="11 9 6 3"/>
    <duration length="medium" days="7" so="34" thresholds="18 15 10 5"/>
    <duration length="long" days="10" so="46" thresholds="30 25 17 8"/>

    <rule title="Numbers against a fortress">
      <effect kind="aircraft-limit" amount="1"/>
      <effect kind="bandit-attack" amount="1"/>
      <effect kind="center-sites" amount="1"/>
      <effect kind="center-bandits" amount="2"/>
      <effect kind="rescue-roll" amount="-1"/>
    </rule>

    <loyalty title="Last Turn" draws="1" last-turn="true"/>
    <loyalty title="Under investigation" draws="2"/>
    <loyalty title="Out of favor" draws="2"/>
    <loyalty title="Start" draws="2" start="true"/>
    <loyalty title="Noticed in Moscow" draws="3"/>
    <loyalty title="Noticed in Moscow" draws="3"/>
    <loyalty title="Noticed in Moscow" draws="3"/>
    <loyalty title="Trusted" draws="3"/>
    <loyalty title="Trusted" draws="3"/>
    <loyalty title="A regiment of heroes" draws="4">
      <effect kind="cool" amount="1"/>
    </loyalty>

    <intel title="They are waiting for us">
      <effect kind="sites" amount="1"/>
      <effect kind="bandits" amount="1"/>
    </intel>
    <intel title="They are waiting for us">
      <effect kind="sites" amount="1"/>
      <effect kind="bandits" amount="1"/>
    </intel>
    <intel title="They are waiting for us">
      <effect kind="sites" amount="1"/>
      <effect kind="bandits" amount="1"/>
    </intel>
    <intel title="They are waiting for us">
      <effect kind="sites" amount="1"/>
      <effect kind="bandits" amount="1"/>
    </intel>
    <intel title="They are waiting for us">
      <effect kind="sites" amount="1"/>
      <effect kind="bandits" amount="1"/>
    </intel>
    <intel title="Their gunners are ready">
      <effect kind="sites" amount="1"/>
    </intel>
    <intel title="No change"/>
    <intel title="Their batteries are mapped">
      <effect kind="sites" amount="-1"/>
    </intel>
    <intel title="Their patrols are known">
      <effect kind="sites" amount="-1"/>
      <effect kind="bandits" amount="-1"/>
    </intel>

    <infra title="Dug in and well stocked">
      <effect kind="target-hits" amount="1"/>
    </infra>
    <infra title="Dug in and well stocked">
      <effect kind="target-hits" amount="1"/>
    </infra>
    <infra title="Dug in and well stocked">
      <effect kind="target-hits" amount="1"/>
    </infra>
    <infra title="Dug in and well stocked">
      <effect kind="target-hits" amount="1"/>
    </infra>
    <infra title="Dug in and well stocked">
      <effect kind="target-hits" amount="1"/>
    </infra>
    <infra title="Dug in and well stocked">
      <effect kind="target-hits" amount="1"/>
    </infra>
    <infra title="Dug in and well stocked">
      <effect kind="target-hits" amount="1"/>
    </infra>
    <infra title="No change"/>
    <infra title="Supplies run late">
      <effect kind="target-hits" amount="-1"/>
    </infra>
    <infra title="Nothing is being repaired">
      <effect kind="target-hits" amount="-2"/>
    </infra>

    <ops title="The offshore islands"/>
    <ops title="The strait is closed"/>
    <ops title="The Seventh Fleet sails">
      <effect kind="bandits" amount="1"/>
    </ops>
    <ops title="The bomb is released" nuclear="true">
      <effect kind="bandits" amount="1"/>
      <effect kind="mission-stress" amount="1"/>
    </ops>
    <ops title="The United States enters the war" lost="true"/>

    <base name="Jinjiang" latitude="24.80" longitude="118.59"/>
    <landmark name="Fuzhou" latitude="26.07" longitude="119.30"/>
    <landmark name="Taipei" latitude="25.04" longitude="121.56"/>
    <landmark name="Kaohsiung" latitude="22.63" longitude="120.30"/>
    <landmark name="Shantou" latitude="23.35" longitude="116.68"/>
    <landmark name="Taiwan Strait" latitude="24.30" longitude="119.60"/>

    <zone reach="200" stress="1">
      <place target="coastal-fortress" name="Kinmen" latitude="24.46" longitude="118.40"/>
      <place target="artillery-battalion" name="Lieyu" latitude="24.43" longitude="118.24"/>
      <place target="close-air-support" name="Guningtou" latitude="24.48" longitude="118.31"/>
      <place target="missile-boats" name="Off Wuqiu" latitude="24.95" longitude="119.55"/>
      <place target="fighter-sweep" name="Over the strait" latitude="24.60" longitude="119.50"/>
      <place target="forward-airstrip" name="Magong" latitude="23.57" longitude="119.63"/>
      <place target="frigate-screen" name="Off Penghu" latitude="23.90" longitude="119.20"/>
      <place target="flak-trap" name="Baisha" latitude="23.66" longitude="119.59"/>
      <place target="air-superiority" name="Off Taichung" latitude="24.45" longitude="120.10"/>
    </zone>

    <zone reach="290" stress="1" weight-penalty="1">
      <place target="radio-relay" name="Dongyin" latitude="26.37" longitude="120.49"/>
      <place target="infantry-formation" name="Nangan" latitude="26.15" longitude="119.93"/>
      <place target="fighter-base" name="Hsinchu" latitude="24.82" longitude="120.94"/>
      <place target="main-air-base" name="Ching Chuan Kang" latitude="24.26" longitude="120.62"
             stress="1"/>
      <place target="missile-belt" name="Taoyuan" latitude="25.06" longitude="121.24"/>
      <place target="major-bridge" name="Xiluo" latitude="23.81" longitude="120.46"/>
      <place target="mechanized-forces" name="Hukou" latitude="24.90" longitude="121.04"/>
      <place target="aircraft-dispersal" name="Chiayi" latitude="23.46" longitude="120.39"/>
      <place target="rail-yard" name="Changhua" latitude="24.08" longitude="120.54"/>
      <place target="truck-convoy" name="Miaoli" latitude="24.56" longitude="120.82"/>
    </zone>

    <zone reach="400" stress="2" weight-penalty="1" xp="1" no-gci="true">
      <place target="early-warning-radar" name="Shimen" latitude="25.28" longitude="121.57"/>
      <place target="command-bunker" name="Taipei" latitude="25.08" longitude="121.55" stress="1"/>
      <place target="naval-base" name="Zuoying" latitude="22.69" longitude="120.27"/>
      <place target="hardened-shelters" name="Hualien" latitude="24.02" longitude="121.60"
             stress="1"/>
      <place target="reinforcement-convoy" name="Off Keelung" latitude="25.40" longitude="122.00"/>
      <place target="fuel-farm" name="Kaohsiung" latitude="22.53" longitude="120.35"/>
    </zone>
  </campaign>
</pack>
