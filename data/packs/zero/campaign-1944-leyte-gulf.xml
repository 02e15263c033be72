<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <campaign id="leyte-gulf-1944" name="Leyte Gulf" origin="rulebook" year="1944" service="navy"
            difficulty="skilled" aircraft="a6m2 a6m5 j2m n1kj d3a b5n b6n g4m h8k"
            weapons="130lb 500lb 1100lb 1760lb torpedo drop-tank ohka" fighters="f4f f6f p-38"
            bombers="tbf pby b-25 b-24" crews="3" reinforcement-rank="newbie" bonus-rank="green"
            kamikaze="true" spirited="true">
    <summary>
      Face the largest fleet afloat with green pilots, and decide what you are willing to spend.
    </summary>
    <text>
      On October 20, 1944, American armies landed on Leyte, and Japan sent nearly all that was left
      of its fleet to stop them. Land-based airmen sank the carrier Princeton, but most of them fell
      to Hellcats and radar-directed guns. On October 25 the first organized kamikaze unit sank the
      escort carrier St. Lo. The fleet was destroyed as a fighting force, and the suicide attacks
      went on until the war ended. The Ohka was meant for the Philippines but never arrived; here
      you may use it.
    </text>

    <duration length="short" days="3" so="12" thresholds="15 11 7 4" reinforcements="4"/>
    <duration length="medium" days="6" so="22" thresholds="33 28 18 9" reinforcements="7"/>
    <duration length="long" days="9" so="28" thresholds="56 47 32 16" reinforcements="10"/>

    <rule title="The decisive battle, under a roof of flak and fighters">
      <effect kind="site-attack" amount="1" if="naval"/>
      <effect kind="bandit-attack" amount="1"/>
      <effect kind="center-bandits" amount="1"/>
      <effect kind="mission-xp" amount="1" if="naval"/>
    </rule>
    <start title="Volunteers step forward">
      <effect kind="reinforcements" amount="1"/>
    </start>

    <recon draws="2"/>
    <recon draws="2"/>
    <recon draws="2"/>
    <recon draws="3"/>
    <recon draws="3"/>
    <recon draws="4"/>
    <recon draws="4"/>
    <intel title="Radar sees everything">
      <effect kind="bandits" amount="1"/>
      <effect kind="sites" amount="1"/>
    </intel>
    <intel title="Their patrols are doubled">
      <effect kind="bandits" amount="1"/>
    </intel>
    <intel title="Their patrols are doubled">
      <effect kind="bandits" amount="1"/>
    </intel>
    <intel title="No change"/>
    <intel title="A gap in the radar">
      <effect kind="bandits" amount="-1"/>
    </intel>
    <intel title="Their screen is stretched thin">
      <effect kind="sites" amount="-1"/>
      <effect kind="bandits" amount="-1"/>
    </intel>
    <intel title="Their fleet is exhausted">
      <effect kind="sites" amount="-2"/>
      <effect kind="bandits" amount="-1"/>
    </intel>

    <base name="Mabalacat" latitude="15.22" longitude="120.57"/>
    <landmark name="Luzon" latitude="16.7" longitude="121.2"/>
    <landmark name="Mindoro" latitude="12.9" longitude="121.05"/>
    <landmark name="Samar" latitude="12.1" longitude="125.0"/>
    <landmark name="Leyte" latitude="10.85" longitude="124.85"/>
    <landmark name="Panay" latitude="11.2" longitude="122.5"/>
    <landmark name="Mindanao" latitude="8.3" longitude="124.9"/>
    <landmark name="Philippine Sea" latitude="15.9" longitude="126.6"/>

    <zone reach="300" stress="1">
      <place target="fighter-sweep" name="Over Clark Field" latitude="15.45" longitude="120.2"/>
      <place target="airfield-defense-high" name="Over Manila Bay" latitude="14.5"
             longitude="120.75"/>
      <place target="submarine" name="Off Lingayen Gulf" latitude="16.7" longitude="119.8"/>
      <place target="small-dogfight" name="Over Lamon Bay" latitude="14.5" longitude="122.1"/>
      <place target="picket-destroyer" name="East of Polillo" latitude="15.2" longitude="123.0"/>
    </zone>

    <zone reach="560" stress="2">
      <place target="light-carrier" name="East of Luzon" latitude="15.4" longitude="123.9"/>
      <place target="fleet-carrier" name="Philippine Sea" latitude="14.9" longitude="125.2"/>
      <place target="carrier-defense-low" name="Off Cape Engaño" latitude="18.9" longitude="123.6"/>
      <place target="large-dogfight" name="Over the Sibuyan Sea" latitude="12.8" longitude="122.5"/>
      <place target="heavy-cruiser" name="Off San Bernardino Strait" latitude="13.2"
             longitude="124.7"/>
      <place target="returning-strike" name="Off Catanduanes" latitude="14.0" longitude="124.6"/>
      <place target="destroyer-division" name="Off Masbate" latitude="11.8" longitude="123.9"/>
    </zone>

    <zone reach="900" stress="3" xp="1">
      <place target="escort-carrier" name="Off Samar" latitude="11.9" longitude="126.2"/>
      <place target="fleet-oiler" name="East of Samar" latitude="12.9" longitude="127.0"/>
      <place target="hangars" name="Tacloban airfield" latitude="11.23" longitude="125.03"/>
      <place target="command-center" name="Palo" latitude="11.16" longitude="124.99"/>
      <place target="city-center" name="Carigara" latitude="11.3" longitude="124.68"/>
      <place target="tank-column" name="Ormoc Valley" latitude="11.05" longitude="124.55"/>
      <place target="flak-belt" name="Dulag" latitude="10.95" longitude="125.03"/>
      <place target="communications-center" name="Guiuan" latitude="11.03" longitude="125.72"/>
      <place target="command-ship" name="Leyte Gulf" latitude="10.75" longitude="125.4"/>
      <place target="invasion-forces" name="Ormoc Bay" latitude="10.6" longitude="124.55"/>
      <place target="battleship" name="Surigao Strait" latitude="10.2" longitude="125.35"/>
      <place target="pt-boats" name="Mindanao Sea" latitude="9.5" longitude="124.7"/>
      <place target="troop-transports" name="East of Dinagat" latitude="10.4" longitude="126.2"/>
      <place target="supply-ships" name="Off Homonhon" latitude="11.0" longitude="126.5"/>
    </zone>
  </campaign>
</pack>
