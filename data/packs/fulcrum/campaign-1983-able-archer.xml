<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <campaign id="able-archer-1983" name="Able Archer" origin="rulebook" year="1983"
            difficulty="introductory" losses="nominal"
            aircraft="mig-21bis mig-23m mig-23ml mig-29a su-17m su-22m3 mig-27 su-24 su-24m yak-28pp
                      tu-126 p-35 p-14 st-68"
            weapons="r-3s r-13m r-60 r-23 r-27 fab-100 fab-250 fab-500 rockets rbk-250 rbk-500
                     zb-500 kh-23 r-73 r-24 kh-25 kh-25ml kh-25mp kh-28 kh-29 kh-58 kh-59 kab-500l
                     kab-1500l fab-1500 odab-500p ecm-pod rn-28 rn-40 betab-500"
            special-weapons="r-73 r-24 kh-25 kh-25ml kh-25mp kh-28 kh-29 kh-58 kh-59 kab-500l
                             kab-1500l fab-1500 odab-500p ecm-pod rn-28 rn-40 betab-500"
            special-price="1"
            assets="su-25-strike mig-25bm-sweep mig-25r-recon mi-8pp-jamming tu-16-raid tu-16-chaff
                    tu-22-strike tu-22m-strike"
            threats="1983-small-arms-f-104g 1983-rh-202-f-5 1983-rh-202-no-bandit
                     1983-bofors-l70-f-4 1983-bofors-l70-no-bandit 1983-vulcan-f-16
                     1983-gepard-mirage-f1 1983-gepard-no-bandit 1983-redeye-no-bandit
                     1983-stinger-harrier 1983-stinger-no-bandit 1983-chaparral-mirage-iii
                     1983-chaparral-no-bandit 1983-rapier-f-4 1983-roland-f-16 1983-roland-no-bandit
                     1983-hawk-f-104g 1983-i-hawk-f-15 1983-i-hawk-no-bandit 1983-nike-hercules-f-4
                     1983-nike-hercules-no-bandit 1983-patriot-no-bandit 1983-no-site-f-15
                     1983-no-site-f-16 1983-no-site-no-bandit">
    <summary>A what-if: Moscow takes an exercise for the real thing, and you strike first.</summary>
    <text>
      In November 1983 NATO’s headquarters rehearsed the release of nuclear weapons, in an exercise
      called Able Archer. It came at the end of a frightening year, weeks before new American
      missiles reached Europe, and some Soviet air units in East Germany and Poland were put on
      alert. Historians still dispute how near war was. The exercise ended quietly; this campaign is
      the what-if in which it did not.
    </text>

    <duration length="short" days="4" so="26" thresholds="13 9 6 3"/>
    <duration length="medium" days="8" so="32" thresholds="30 24 16 8"/>
    <duration length="long" days="12" so="38" thresholds="46 39 26 13"/>

    <rule title="They thought that it was an exercise">
      <effect kind="site-attack" amount="-1"/>
      <effect kind="bandit-attack" amount="-1"/>
    </rule>
    <start title="Ready for weeks">
      <effect kind="intel" amount="1"/>
    </start>

    <loyalty title="Last Turn" draws="1" last-turn="true"/>
    <loyalty title="Under investigation" draws="2"/>
    <loyalty title="Out of favor" draws="2"/>
    <loyalty title="Start" draws="3" start="true"/>
    <loyalty title="Noticed in Moscow" draws="3"/>
    <loyalty title="Noticed in Moscow" draws="3"/>
    <loyalty title="Noticed in Moscow" draws="3"/>
    <loyalty title="Trusted" draws="4"/>
    <loyalty title="Trusted" draws="4"/>
    <loyalty title="Praised in the press" draws="4"/>
    <loyalty title="First call on the depots" draws="5">
      <effect kind="weight" amount="1"/>
    </loyalty>

    <intel title="They are waiting for us">
      <effect kind="sites" amount="1"/>
      <effect kind="bandits" amount="1"/>
    </intel>
    <intel title="They are waiting for us">
      <effect kind="sites" amount="1"/>
      <effect kind="bandits" amount="1"/>
    </intel>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="Their batteries are mapped">
      <effect kind="sites" amount="-1"/>
    </intel>

    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="Supplies run late">
      <effect kind="target-hits" amount="-1"/>
    </infra>
    <infra title="Nothing is being repaired">
      <effect kind="target-hits" amount="-2"/>
    </infra>

    <ops title="Surprise"/>
    <ops title="NATO goes on alert"/>
    <ops title="The batteries deploy">
      <effect kind="center-sites" amount="1"/>
    </ops>
    <ops title="Nuclear weapons are released" nuclear="true">
      <effect kind="center-sites" amount="1"/>
    </ops>
    <ops title="The Pershings disperse">
      <effect kind="center-sites" amount="1"/>
      <effect kind="bandits" amount="1"/>
    </ops>
    <ops title="Minutes to midnight">
      <effect kind="center-sites" amount="1"/>
      <effect kind="bandits" amount="1"/>
      <effect kind="mission-stress" amount="1"/>
    </ops>
    <ops title="Global thermonuclear war" lost="true"/>

    <base name="Merseburg" latitude="51.36" longitude="11.95"/>
    <landmark name="Berlin" latitude="52.52" longitude="13.40"/>
    <landmark name="Hamburg" latitude="53.55" longitude="9.99"/>
    <landmark name="Frankfurt" latitude="50.11" longitude="8.68"/>
    <landmark name="Munich" latitude="48.14" longitude="11.58"/>
    <landmark name="Brussels" latitude="50.85" longitude="4.35"/>
    <landmark name="Prague" latitude="50.08" longitude="14.43"/>

    <zone reach="190">
      <place target="fighter-sweep" name="Over the Thuringian Forest" latitude="50.70"
             longitude="10.75" stress="1"/>
      <place target="infantry-formation" name="Rasdorf" latitude="50.72" longitude="9.90"
             stress="1"/>
      <place target="close-air-support" name="Bad Hersfeld" latitude="50.87" longitude="9.71"
             stress="1"/>
      <place target="mechanized-forces" name="Fulda" latitude="50.55" longitude="9.68" stress="1"/>
      <place target="early-warning-radar" name="Wasserkuppe" latitude="50.50" longitude="9.94"
             stress="1"/>
      <place target="radio-relay" name="Hoher Meißner" latitude="51.23" longitude="9.86"/>
      <place target="airfield-defense" name="Over Erfurt" latitude="50.98" longitude="11.03"/>
      <place target="truck-convoy" name="Coburg" latitude="50.26" longitude="10.96" stress="1"/>
      <place target="tank-hunters" name="Eisenach" latitude="50.98" longitude="10.32" stress="1"/>
      <place target="jamming-station" name="Schneeberg" latitude="50.05" longitude="11.85"
             stress="1"/>
      <place target="highway-junction" name="Kassel" latitude="51.29" longitude="9.53" stress="1"/>
      <place target="missile-belt" name="Bad Kissingen" latitude="50.20" longitude="10.08"
             stress="1"/>
      <place target="combat-air-patrol" name="Over Hanover" latitude="52.37" longitude="9.73"
             stress="1"/>
    </zone>

    <zone reach="330" stress="1" weight-penalty="1">
      <place target="armored-column" name="Alsfeld" latitude="50.75" longitude="9.27"/>
      <place target="helicopter-base" name="Hanau" latitude="50.17" longitude="8.96"/>
      <place target="field-headquarters" name="Würzburg" latitude="49.79" longitude="9.95"/>
      <place target="supply-depot" name="Gießen" latitude="50.59" longitude="8.71"/>
      <place target="major-bridge" name="Mainz" latitude="50.00" longitude="8.28" stress="1"/>
      <place target="pontoon-bridge" name="Schweinfurt" latitude="50.04" longitude="10.23"/>
      <place target="strategic-sam-sites" name="Darmstadt" latitude="49.87" longitude="8.65"/>
      <place target="ballistic-missile-battery" name="Mutlangen" latitude="48.82" longitude="9.80"
             stress="1"/>
      <place target="fuel-farm" name="Aschaffenburg" latitude="49.97" longitude="9.15"/>
      <place target="rail-yard" name="Nuremberg" latitude="49.42" longitude="11.10"/>
    </zone>

    <zone reach="600" stress="2" weight-penalty="1" no-gci="true" barred="mig-21bis">
      <place target="command-bunker" name="Casteau" latitude="50.50" longitude="3.98" stress="1"/>
      <place target="aircraft-dispersal" name="Sembach" latitude="49.51" longitude="7.87"/>
      <place target="fighter-base" name="Bitburg" latitude="49.95" longitude="6.57"/>
      <place target="radar-picket-aircraft" name="Over Geilenkirchen" latitude="50.96"
             longitude="6.04"/>
      <place target="warhead-store" name="Büchel" latitude="50.17" longitude="7.06"/>
      <place target="naval-base" name="Wilhelmshaven" latitude="53.53" longitude="8.14"/>
      <place target="control-and-reporting-center" name="Börfink" latitude="49.69"
             longitude="7.08"/>
    </zone>
  </campaign>
</pack>
