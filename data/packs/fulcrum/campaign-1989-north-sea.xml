<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <campaign id="north-sea-1989" name="North Sea" origin="sortie" year="1989" difficulty="expert"
            losses="severe"
            aircraft="mig-23ml mig-29a mig-29c su-27 su-22m3 mig-27 su-24 su-24m yak-28pp a-50 p-14
                      st-68"
            weapons="r-60 r-24 r-27 fab-100 fab-250 fab-500 rockets rbk-250 rbk-500 r-27ep r-73
                     r-27t kh-58u kh-25 r-27p r-27e r-27et kh-25ml kh-25mp kh-29 kh-29t kh-58 kh-59
                     kab-500l kab-500l-ke kab-500kr kab-1500l fab-1500 odab-500p ecm-pod rn-40
                     betab-500"
            special-weapons="kh-25 r-27p r-27e r-27et kh-25ml kh-25mp kh-29 kh-29t kh-58 kh-59
                             kab-500l kab-500l-ke kab-500kr kab-1500l fab-1500 odab-500p ecm-pod
                             rn-40 betab-500" special-price="1"
            assets="su-25-strike mig-25bm-sweep mig-25r-recon mi-17pp-jamming tu-22m-strike
                    tu-160-strike"
            threats="1986-small-arms-f-5 1986-rh-202-f-4 1986-bofors-l70-mirage-f1
                     1986-bofors-l70-no-bandit 1986-oerlikon-no-bandit 1986-vulcan-f-18
                     1986-gepard-f-16 1986-gepard-no-bandit 1986-stinger-tornado-f3
                     1986-stinger-no-bandit 1986-chaparral-harrier 1986-rapier-tornado-f3
                     1986-rapier-no-bandit 1986-crotale-mirage-2000 1986-roland-f-4
                     1986-roland-no-bandit 1986-i-hawk-f-16 1986-i-hawk-no-bandit
                     1986-bloodhound-no-bandit 1986-patriot-f-15 1986-no-site-f-15 1986-no-site-f-18
                     1986-no-site-no-bandit">
    <summary>
      A what-if: the best aircraft of both sides meet, and no pilot can be replaced.
    </summary>
    <text>
      In the autumn of 1989 the governments of Eastern Europe fell one after another, and the Soviet
      forces in East Germany stayed in their barracks. Within five years they had all gone home.
      This campaign is a what-if: hardliners seize the Kremlin and gamble on war. You must close the
      ports and airfields through which help will come, from Jutland to England, before the army
      loses heart.
    </text>

    <duration length="short" days="4" so="30" thresholds="13 10 7 3"/>
    <duration length="medium" days="8" so="40" thresholds="23 19 13 6"/>
    <duration length="long" days="12" so="50" thresholds="36 31 21 10"/>

    <rule title="The best of both sides, and a war that few believe in">
      <effect kind="air-attack" amount="1" if="missiles"/>
      <effect kind="site-attack" amount="1"/>
      <effect kind="target-hits" amount="2"/>
      <effect kind="center-sites" amount="2"/>
      <effect kind="turn-bandits" amount="1"/>
      <effect kind="mission-stress" amount="1" if="target-survived"/>
    </rule>
    <start title="A suspicious new Politburo">
      <effect kind="loyalty" amount="-1"/>
    </start>

    <loyalty title="Last Turn" draws="1" last-turn="true"/>
    <loyalty title="Under investigation" draws="2"/>
    <loyalty title="Out of favor" draws="2"/>
    <loyalty title="Start" draws="3" start="true"/>
    <loyalty title="Noticed in Moscow" draws="3"/>
    <loyalty title="Noticed in Moscow" draws="3"/>
    <loyalty title="Trusted" draws="3"/>
    <loyalty title="Trusted" draws="3"/>
    <loyalty title="Praised in the press" draws="4"/>
    <loyalty title="Praised in the press" draws="4"/>
    <loyalty title="The junta’s last hope" draws="4">
      <effect kind="max-awareness" amount="1"/>
    </loyalty>

    <intel title="They are waiting for us">
      <effect kind="sites" amount="1"/>
      <effect kind="bandits" amount="1"/>
    </intel>
    <intel title="They are waiting for us">
      <effect kind="sites" amount="1"/>
      <effect kind="bandits" amount="1"/>
    </intel>
    <intel title="Their fighters are ready">
      <effect kind="bandits" amount="1"/>
    </intel>
    <intel title="Their fighters are ready">
      <effect kind="bandits" amount="1"/>
    </intel>
    <intel title="Their fighters are ready">
      <effect kind="bandits" amount="1"/>
    </intel>
    <intel title="No change"/>
    <intel title="No change"/>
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
    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="Supplies run late">
      <effect kind="target-hits" amount="-1"/>
    </infra>
    <infra title="Nothing is being repaired">
      <effect kind="target-hits" amount="-2"/>
    </infra>

    <ops title="The coup"/>
    <ops title="The air bridge opens">
      <effect kind="center-bandits" amount="1"/>
    </ops>
    <ops title="The convoys sail">
      <effect kind="center-bandits" amount="1"/>
      <effect kind="sites" amount="1"/>
    </ops>
    <ops title="Nuclear weapons are released" nuclear="true">
      <effect kind="center-bandits" amount="1"/>
      <effect kind="sites" amount="1"/>
    </ops>
    <ops title="Mutiny in the rear">
      <effect kind="center-bandits" amount="1"/>
      <effect kind="sites" amount="1"/>
      <effect kind="mission-stress" amount="1"/>
    </ops>
    <ops title="NATO launches its missiles" lost="true"/>

    <base name="Wittstock" latitude="53.20" longitude="12.52"/>
    <landmark name="Berlin" latitude="52.52" longitude="13.40"/>
    <landmark name="Copenhagen" latitude="55.68" longitude="12.57"/>
    <landmark name="Amsterdam" latitude="52.37" longitude="4.90"/>
    <landmark name="London" latitude="51.51" longitude="-0.13"/>
    <landmark name="North Sea" latitude="55.50" longitude="3.50"/>

    <zone reach="320" stress="1">
      <place target="armored-counterattack" name="Lüneburg" latitude="53.25" longitude="10.41"/>
      <place target="mechanized-forces" name="Lübeck" latitude="53.87" longitude="10.69"/>
      <place target="tank-hunters" name="Ludwigslust" latitude="53.33" longitude="11.49"/>
      <place target="major-bridge" name="Rendsburg" latitude="54.29" longitude="9.68"/>
      <place target="aircraft-dispersal" name="Jagel" latitude="54.46" longitude="9.52"/>
      <place target="nuclear-strike-inbound" name="Over Schwerin" latitude="53.63"
             longitude="11.41"/>
      <place target="fighter-sweep" name="Over Fehmarn" latitude="54.47" longitude="11.14"/>
      <place target="engineer-park" name="Stade" latitude="53.60" longitude="9.48"/>
      <place target="early-warning-radar" name="Brekendorf" latitude="54.42" longitude="9.65"/>
      <place target="naval-base" name="Bremerhaven" latitude="53.57" longitude="8.55"/>
      <place target="helicopter-base" name="Rotenburg" latitude="53.13" longitude="9.35"/>
      <place target="jamming-station" name="Dannenberg" latitude="53.10" longitude="11.10"/>
      <place target="strategic-sam-sites" name="Oldenburg" latitude="53.14" longitude="8.21"/>
    </zone>

    <zone reach="640" stress="1" weight-penalty="1">
      <place target="hardened-shelters" name="Karup" latitude="56.30" longitude="9.12"/>
      <place target="air-defense-depot" name="Münster" latitude="51.96" longitude="7.63"/>
      <place target="pipeline-station" name="Lingen" latitude="52.52" longitude="7.32"/>
      <place target="power-station" name="Eemshaven" latitude="53.44" longitude="6.88"/>
      <place target="fighter-base" name="Leeuwarden" latitude="53.23" longitude="5.76"/>
      <place target="fuel-farm" name="Rotterdam" latitude="51.89" longitude="4.35"/>
      <place target="air-superiority" name="Over the German Bight" latitude="54.40"
             longitude="7.20"/>
      <place target="combat-air-patrol" name="Off Esbjerg" latitude="55.50" longitude="7.40"/>
      <place target="control-and-reporting-center" name="Uedem" latitude="51.67" longitude="6.28"/>
      <place target="radar-picket-aircraft" name="Over the Frisian coast" latitude="53.70"
             longitude="5.00"/>
      <place target="warhead-store" name="Kleine Brogel" latitude="51.17" longitude="5.47"
             stress="1"/>
    </zone>

    <zone reach="1000" stress="2" weight-penalty="2" xp="1" no-gci="true"
          barred="mig-23ml mig-29a su-22m3">
      <place target="main-air-base" name="Lakenheath" latitude="52.41" longitude="0.56" stress="1"/>
      <place target="cruise-missile-flight" name="Greenham Common" latitude="51.38"
             longitude="-1.28" stress="1"/>
      <place target="command-bunker" name="High Wycombe" latitude="51.68" longitude="-0.81"
             stress="1"/>
      <place target="reinforcement-convoy" name="Off Zeebrugge" latitude="51.55" longitude="2.80"/>
      <place target="arms-works" name="Luton" latitude="51.88" longitude="-0.42"/>
    </zone>
  </campaign>
</pack>
