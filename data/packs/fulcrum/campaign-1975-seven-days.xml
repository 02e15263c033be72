<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <campaign id="seven-days-1975" name="7 Days to the Rhine" origin="rulebook" year="1975"
            difficulty="standard" losses="nominal"
            aircraft="mig-21pfm mig-21sm mig-21bis mig-23m su-7bm yak-28i su-17m mig-23bn mig-27
                      su-24 yak-28pp tu-126 p-35 p-14"
            weapons="r-3s r-13m fab-100 fab-250 fab-500 rockets rbk-250 zb-500 kh-66 r-60 r-23 kh-23
                     kh-25 kh-28 kab-500l fab-1500 betab-500 rbk-500 ecm-pod rn-28 rn-40"
            special-weapons="r-60 r-23 kh-23 kh-25 kh-28 kab-500l fab-1500 betab-500 rbk-500 ecm-pod
                             rn-28 rn-40" special-price="1"
            assets="su-7-strike mi-8pp-jamming tu-16-raid tu-16-chaff tu-22-strike tu-22m-strike
                    mig-25r-recon"
            threats="1975-small-arms-f-5 1975-rh-202-f-104g 1975-rh-202-no-bandit 1975-m42-f-100
                     1975-bofors-l70-mirage-iii 1975-bofors-l70-no-bandit 1975-vulcan-f-4
                     1975-vulcan-no-bandit 1975-redeye-harrier 1975-blowpipe-no-bandit
                     1975-chaparral-f-104g 1975-rapier-lightning 1975-crotale-mirage-f1
                     1975-hawk-f-104g 1975-hawk-no-bandit 1975-i-hawk-f-4 1975-nike-hercules-f-5
                     1975-nike-hercules-no-bandit 1975-no-site-f-4 1975-no-site-mirage-iii
                     1975-no-site-no-bandit">
    <summary>
      A what-if: clear the way for the tanks, in a plan that expects nuclear war from the start.
    </summary>
    <text>
      Warsaw Pact staffs planned to answer any Western attack with a dash across Germany, and
      counted on nuclear weapons to open the road. The best known of their exercises, whose map
      Poland made public in 2005, dates from 1979 and allowed seven days to reach the Rhine. No such
      war was fought. This what-if sets it in 1975, when swing-wing jets were just reaching the
      regiments.
    </text>

    <duration length="short" days="4" so="20" thresholds="11 8 5 3"/>
    <duration length="medium" days="7" so="30" thresholds="19 15 10 5"/>
    <duration length="long" days="11" so="40" thresholds="31 26 17 9"/>

    <rule title="The timetable comes first">
      <effect kind="ground-attack" amount="1" if="low at-target"/>
      <effect kind="site-attack" amount="1" if="high"/>
      <effect kind="center-sites" amount="1"/>
      <effect kind="center-bandits" amount="2"/>
      <effect kind="rescue-roll" amount="1"/>
    </rule>

    <loyalty title="Last Turn" draws="1" last-turn="true"/>
    <loyalty title="Under investigation" draws="2"/>
    <loyalty title="Out of favor" draws="2"/>
    <loyalty title="Start" draws="3" start="true"/>
    <loyalty title="Noticed in Moscow" draws="3"/>
    <loyalty title="Noticed in Moscow" draws="3"/>
    <loyalty title="Noticed in Moscow" draws="3"/>
    <loyalty title="Trusted" draws="4"/>
    <loyalty title="Trusted" draws="4"/>
    <loyalty title="The spearhead of the front" draws="4">
      <effect kind="aircraft-limit" amount="1"/>
    </loyalty>

    <intel title="Their gunners are ready">
      <effect kind="sites" amount="1"/>
    </intel>
    <intel title="Their gunners are ready">
      <effect kind="sites" amount="1"/>
    </intel>
    <intel title="Their gunners are ready">
      <effect kind="sites" amount="1"/>
    </intel>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="Their batteries are mapped">
      <effect kind="sites" amount="-1"/>
    </intel>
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
    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="Supplies run late">
      <effect kind="target-hits" amount="-1"/>
    </infra>
    <infra title="Nothing is being repaired">
      <effect kind="target-hits" amount="-2"/>
    </infra>

    <ops title="Across the border"/>
    <ops title="The covering force gives way"/>
    <ops title="Nuclear weapons are released" nuclear="true"/>
    <ops title="Reinforcements cross the Atlantic">
      <effect kind="center-bandits" amount="1"/>
    </ops>
    <ops title="Fallout on the airfields">
      <effect kind="center-bandits" amount="1"/>
      <effect kind="mission-stress" amount="1"/>
    </ops>
    <ops title="Ultimatum">
      <effect kind="center-bandits" amount="1"/>
      <effect kind="mission-stress" amount="1"/>
      <effect kind="mission-vp" amount="1"/>
    </ops>
    <ops title="Global thermonuclear war" lost="true"/>

    <base name="Zerbst" latitude="52.00" longitude="12.14"/>
    <landmark name="Berlin" latitude="52.52" longitude="13.40"/>
    <landmark name="Hamburg" latitude="53.55" longitude="9.99"/>
    <landmark name="Cologne" latitude="50.94" longitude="6.96"/>
    <landmark name="Amsterdam" latitude="52.37" longitude="4.90"/>
    <landmark name="Frankfurt" latitude="50.11" longitude="8.68"/>

    <zone reach="180" stress="1">
      <place target="infantry-formation" name="Helmstedt" latitude="52.23" longitude="11.01"/>
      <place target="close-air-support" name="Wolfsburg" latitude="52.42" longitude="10.79"/>
      <place target="mechanized-forces" name="Braunschweig" latitude="52.27" longitude="10.52"/>
      <place target="armored-counterattack" name="Hildesheim" latitude="52.15" longitude="9.95"
             stress="1"/>
      <place target="artillery-battalion" name="Uelzen" latitude="52.97" longitude="10.56"/>
      <place target="jamming-station" name="Wurmberg" latitude="51.76" longitude="10.62"/>
      <place target="helicopter-base" name="Celle" latitude="52.59" longitude="10.02"/>
      <place target="airfield-defense" name="Over Magdeburg" latitude="52.13" longitude="11.62"/>
      <place target="fighter-sweep" name="Over the Harz" latitude="51.75" longitude="10.90"/>
      <place target="rail-yard" name="Lehrte" latitude="52.37" longitude="9.98"/>
      <place target="truck-convoy" name="Northeim" latitude="51.71" longitude="10.00"/>
    </zone>

    <zone reach="340" stress="1" weight-penalty="1">
      <place target="armored-column" name="Soltau" latitude="52.99" longitude="9.84"/>
      <place target="assault-river-crossing" name="Hameln" latitude="52.10" longitude="9.36"
             stress="1"/>
      <place target="major-bridge" name="Minden" latitude="52.29" longitude="8.92" stress="1"/>
      <place target="pontoon-bridge" name="Nienburg" latitude="52.64" longitude="9.21"/>
      <place target="missile-belt" name="Paderborn" latitude="51.72" longitude="8.75"/>
      <place target="aircraft-dispersal" name="Gütersloh" latitude="51.92" longitude="8.31"/>
      <place target="early-warning-radar" name="Auenhausen" latitude="51.63" longitude="9.25"/>
      <place target="naval-base" name="Wilhelmshaven" latitude="53.53" longitude="8.14"/>
      <place target="supply-depot" name="Osnabrück" latitude="52.28" longitude="8.05"/>
      <place target="combat-air-patrol" name="Over the Elbe estuary" latitude="53.88"
             longitude="8.90"/>
      <place target="tank-hunters" name="Lüneburg" latitude="53.25" longitude="10.41"/>
      <place target="strategic-sam-sites" name="Vechta" latitude="52.73" longitude="8.29"/>
      <place target="ballistic-missile-battery" name="Soest" latitude="51.57" longitude="8.11"
             stress="1"/>
    </zone>

    <zone reach="560" stress="2" weight-penalty="2" xp="1" no-gci="true" barred="mig-21pfm su-7bm">
      <place target="arms-works" name="Essen" latitude="51.46" longitude="7.01"/>
      <place target="command-bunker" name="Rheindahlen" latitude="51.17" longitude="6.32"
             stress="1"/>
      <place target="warhead-store" name="Volkel" latitude="51.66" longitude="5.71"/>
      <place target="fuel-farm" name="Rotterdam" latitude="51.89" longitude="4.35"/>
      <place target="fighter-base" name="Nörvenich" latitude="50.83" longitude="6.66"/>
    </zone>
  </campaign>
</pack>
