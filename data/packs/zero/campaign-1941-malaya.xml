<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <campaign id="malaya-1941" name="Malaya" origin="sortie" year="1941" service="army"
            difficulty="introductory" aircraft="ki-27 ki-43 ki-51 ki-48"
            weapons="130lb 500lb 1100lb drop-tank" fighters="buffalo hurricane"
            bombers="blenheim pby" crews="3" reinforcement-rank="green" bonus-rank="average">
    <summary>
      Race down the peninsula to Singapore. Victories cost little strength, and every check hurts.
    </summary>
    <text>
      On December 8, 1941, Japanese troops landed at Singora, Patani and Kota Bharu. Army fliers
      wrecked the airfields of northern Malaya within days, and then flew from them on captured
      fuel. The Buffalo squadrons were soon worn down, and the Hurricanes that arrived in January
      were too few. Singapore surrendered on February 15, 1942, after seventy days.
    </text>

    <duration length="short" days="2" so="6" thresholds="11 8 5 3" reinforcements="2"/>
    <duration length="medium" days="4" so="10" thresholds="24 20 13 7" reinforcements="3"/>
    <duration length="long" days="6" so="15" thresholds="36 32 21 11" reinforcements="4"/>

    <rule title="Keep them on the run">
      <effect kind="turns" amount="-1"/>
      <effect kind="mission-stress" amount="-1" if="target-destroyed"/>
      <effect kind="mission-stress" amount="2" if="target-survived"/>
      <effect kind="center-sites" amount="1"/>
      <effect kind="center-bandits" amount="2"/>
    </rule>

    <recon draws="3"/>
    <recon draws="3"/>
    <recon draws="3"/>
    <recon draws="4"/>
    <recon draws="4"/>
    <recon draws="5"/>
    <intel title="Their gunners are warned">
      <effect kind="sites" amount="1"/>
    </intel>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="Their guns are mapped">
      <effect kind="sites" amount="-1"/>
    </intel>
    <intel title="Their patrols are known">
      <effect kind="sites" amount="-1"/>
      <effect kind="bandits" amount="-1"/>
    </intel>
    <intel title="Their weak points are known">
      <effect kind="sites" amount="-1"/>
      <effect kind="bandits" amount="-1"/>
      <effect kind="target-hits" amount="-1"/>
    </intel>

    <base name="Singora" latitude="7.19" longitude="100.61"/>
    <landmark name="Malaya" latitude="4.7" longitude="102.2"/>
    <landmark name="Sumatra" latitude="2.2" longitude="99.6"/>
    <landmark name="Strait of Malacca" latitude="4.3" longitude="99.5"/>
    <landmark name="South China Sea" latitude="5.6" longitude="104.6"/>

    <zone reach="260" stress="1">
      <place target="blenheim-raid" name="Singora" latitude="7.25" longitude="100.75"/>
      <place target="snooper" name="Gulf of Siam" latitude="8.0" longitude="102.2"/>
      <place target="stocked-airfield" name="Alor Star" latitude="6.19" longitude="100.4"/>
      <place target="roadblock" name="Jitra" latitude="6.27" longitude="100.42"/>
      <place target="airplane-park" name="Sungei Patani" latitude="5.64" longitude="100.49"/>
      <place target="small-dogfight" name="Penang" latitude="5.4" longitude="100.25"/>
      <place target="shore-batteries" name="Kota Bharu" latitude="6.2" longitude="102.28"/>
    </zone>

    <zone reach="540" stress="2">
      <place target="communications-center" name="Taiping" latitude="4.85" longitude="100.74"/>
      <place target="small-airstrip" name="Ipoh" latitude="4.57" longitude="101.09"/>
      <place target="ground-support" name="Kampar" latitude="4.3" longitude="101.15"/>
      <place target="retreating-column" name="Slim River" latitude="3.83" longitude="101.4"/>
      <place target="hangars" name="Kuantan" latitude="3.78" longitude="103.21"/>
      <place target="rail-yard" name="Kuala Lumpur" latitude="3.14" longitude="101.69"/>
      <place target="supply-ships" name="Port Swettenham" latitude="2.98" longitude="101.25"/>
    </zone>

    <zone reach="800" stress="3" xp="1">
      <place target="pontoon-bridge" name="Gemas" latitude="2.58" longitude="102.61"/>
      <place target="strafing-run" name="Muar" latitude="2.05" longitude="102.57"/>
      <place target="returning-strike" name="Endau" latitude="2.75" longitude="103.75"/>
      <place target="radar-station" name="Mersing" latitude="2.43" longitude="103.84"/>
      <place target="medium-dogfight" name="Johore" latitude="1.75" longitude="103.45"/>
      <place target="crowded-docks" name="Singapore" latitude="1.27" longitude="103.83"/>
    </zone>
  </campaign>
</pack>
