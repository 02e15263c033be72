<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <campaign id="home-defense-1945" name="Home Defense" origin="sortie" year="1945" service="army"
            difficulty="expert" aircraft="ki-43 ki-44 ki-61 ki-84" weapons="130lb 500lb drop-tank"
            fighters="p-51 f6f f4u" bombers="b-29 b-29-night" crews="3" reinforcement-rank="newbie"
            bonus-rank="green" kamikaze="true">
    <summary>
      Climb to meet the B-29s. A shaken or damaged pilot closes in to ram, and may not survive it.
    </summary>
    <text>
      From November 1944, B-29s from the Marianas bombed Japan’s aircraft factories from heights
      that its fighters could barely reach, and the Army formed flights to ram them. On the night of
      March 9, 1945, the bombers came in low and burned much of Tokyo, killing about 100,000 people.
      From April, Mustangs from Iwo Jima escorted them by day. More than sixty cities had been
      burned when Japan surrendered in August.
    </text>

    <duration length="short" days="3" so="12" thresholds="17 15 10 5" reinforcements="4"/>
    <duration length="medium" days="6" so="20" thresholds="38 33 22 11" reinforcements="7"/>
    <duration length="long" days="9" so="26" thresholds="50 42 28 14" reinforcements="10"/>

    <rule title="Close enough to ram">
      <effect kind="air-attack" amount="4" if="at-bomber shaken"/>
      <effect kind="bomber-attack" amount="2" if="shaken"/>
      <effect kind="air-attack" amount="3" if="at-bomber damaged"/>
      <effect kind="bomber-attack" amount="2" if="damaged"/>
      <effect kind="maneuver" amount="-1" if="high"/>
      <effect kind="air-attack" amount="-1" if="at-bomber"/>
    </rule>

    <recon draws="2"/>
    <recon draws="2"/>
    <recon draws="2"/>
    <recon draws="3"/>
    <recon draws="3"/>
    <recon draws="3"/>
    <recon draws="4"/>
    <intel title="The warning comes late">
      <effect kind="aircraft-limit" amount="-1"/>
    </intel>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="Their patrols are known">
      <effect kind="bandits" amount="-1"/>
    </intel>
    <intel title="Their patrols are known">
      <effect kind="bandits" amount="-1"/>
    </intel>
    <intel title="Waiting above their route">
      <effect kind="bandits" amount="-1"/>
      <effect kind="air-attack" amount="1" if="at-bomber"/>
    </intel>

    <base name="Chofu" latitude="35.67" longitude="139.53"/>
    <landmark name="Honshu" latitude="36.6" longitude="138.0"/>
    <landmark name="Sea of Japan" latitude="37.6" longitude="135.6"/>
    <landmark name="Pacific Ocean" latitude="33.2" longitude="138.0"/>

    <zone reach="130" stress="1">
      <place target="factory-raid-escorted" name="Musashino" latitude="35.72" longitude="139.56"/>
      <place target="fire-raid" name="Tokyo" latitude="35.7" longitude="139.82"/>
      <place target="daylight-raid" name="Yokohama" latitude="35.44" longitude="139.64"/>
      <place target="factory-raid-small" name="Ota" latitude="36.29" longitude="139.38"/>
      <place target="photo-plane" name="Mount Fuji" latitude="35.36" longitude="138.73"/>
      <place target="stragglers" name="Choshi" latitude="35.73" longitude="140.9"/>
      <place target="fighter-sweep" name="Kumagaya" latitude="36.15" longitude="139.3"/>
      <place target="small-dogfight" name="Sagami Bay" latitude="35.1" longitude="139.35"/>
      <place target="pathfinders" name="Boso Peninsula" latitude="35.1" longitude="140.15"/>
      <place target="destroyer-division" name="Cape Nojima" latitude="34.7" longitude="139.8"/>
    </zone>

    <zone reach="290" stress="2">
      <place target="fire-raid-small" name="Hamamatsu" latitude="34.71" longitude="137.73"/>
      <place target="factory-raid" name="Nagoya" latitude="35.18" longitude="136.93"/>
      <place target="refinery-raid" name="Yokkaichi" latitude="34.95" longitude="136.63"/>
      <place target="minelayers" name="Niigata" latitude="37.98" longitude="139.02"/>
      <place target="medium-dogfight" name="Hitachi" latitude="36.6" longitude="140.7"/>
      <place target="submarine" name="Izu Islands" latitude="33.9" longitude="139.8"/>
      <place target="picket-destroyer" name="Off Choshi" latitude="35.2" longitude="141.9"/>
    </zone>

    <zone reach="450" stress="3" xp="1">
      <place target="large-dogfight" name="Osaka" latitude="34.69" longitude="135.5"/>
      <place target="returning-strike" name="Kii Peninsula" latitude="33.7" longitude="135.9"/>
      <place target="light-carrier" name="Off Honshu" latitude="33.6" longitude="142.6"/>
    </zone>
  </campaign>
</pack>
