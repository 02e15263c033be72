<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <campaign id="burma-1942" name="Burma" origin="sortie" year="1942" service="army"
            difficulty="standard" aircraft="ki-27 ki-43 ki-44 ki-51 ki-48"
            weapons="130lb 500lb 1100lb drop-tank" fighters="buffalo hurricane tomahawk"
            bombers="blenheim" crews="3" reinforcement-rank="green" bonus-rank="average">
    <summary>
      Cut the Burma Road. The Flying Tigers fall on your bombers, and only a pilot who outturns them
      will score.
    </summary>
    <text>
      In January 1942 Japan invaded Burma from Thailand, to cut the last road that supplied China.
      Over Rangoon the Royal Air Force and the American Volunteer Group made the Army pay for every
      raid. The port fell on March 8, and two weeks later the raids on Magwe broke Allied air power
      in the country. Lashio was taken on April 29, and by the monsoon the Allies had retreated to
      India and China.
    </text>

    <duration length="short" days="3" so="12" thresholds="15 12 8 4" reinforcements="2"/>
    <duration length="medium" days="5" so="16" thresholds="28 24 16 8" reinforcements="3"/>
    <duration length="long" days="8" so="24" thresholds="44 39 26 13" reinforcements="5"/>

    <rule title="They dive, we turn">
      <effect kind="bandit-attack" amount="2" if="bomber"/>
      <effect kind="maneuver" amount="1" if="escort"/>
      <effect kind="air-attack" amount="-2" if="at-bandit"/>
      <effect kind="air-attack" amount="3" if="at-bandit advantaged"/>
      <effect kind="center-bandits" amount="1"/>
      <effect kind="center-sites" amount="1"/>
    </rule>

    <recon draws="2"/>
    <recon draws="2"/>
    <recon draws="3"/>
    <recon draws="3"/>
    <recon draws="3"/>
    <recon draws="4"/>
    <recon draws="4"/>
    <intel title="Their patrols are doubled">
      <effect kind="bandits" amount="1"/>
    </intel>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="Their guns are mapped">
      <effect kind="sites" amount="-1"/>
    </intel>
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

    <base name="Chiang Mai" latitude="18.77" longitude="98.96"/>
    <landmark name="Burma" latitude="21.6" longitude="94.9"/>
    <landmark name="Thailand" latitude="17.4" longitude="100.2"/>
    <landmark name="China" latitude="23.6" longitude="99.8"/>
    <landmark name="Bay of Bengal" latitude="17.3" longitude="93.0"/>

    <zone reach="330" stress="1">
      <place target="fighter-sweep" name="Chiang Mai" latitude="18.9" longitude="98.8"/>
      <place target="blenheim-raid" name="Raheng" latitude="16.88" longitude="99.13"/>
      <place target="stocked-airfield" name="Moulmein" latitude="16.45" longitude="97.66"/>
      <place target="pontoon-bridge" name="Sittang River" latitude="17.4" longitude="96.88"/>
      <place target="roadblock" name="Pegu" latitude="17.34" longitude="96.48"/>
      <place target="ground-support" name="Toungoo" latitude="18.94" longitude="96.43"/>
      <place target="small-dogfight" name="Loikaw" latitude="19.67" longitude="97.21"/>
    </zone>

    <zone reach="500" stress="2">
      <place target="flying-tigers" name="Mingaladon" latitude="16.91" longitude="96.13"/>
      <place target="crowded-docks" name="Rangoon" latitude="16.77" longitude="96.17"/>
      <place target="supply-ships" name="Gulf of Martaban" latitude="16.0" longitude="96.7"/>
      <place target="tank-column" name="Prome" latitude="18.82" longitude="95.22"/>
      <place target="river-steamers" name="Irrawaddy River" latitude="19.35" longitude="95.18"/>
      <place target="hangars" name="Magwe" latitude="20.15" longitude="94.95"/>
      <place target="fuel-depot" name="Yenangyaung" latitude="20.46" longitude="94.87"/>
      <place target="rail-yard" name="Mandalay" latitude="21.97" longitude="96.08"/>
      <place target="communications-center" name="Maymyo" latitude="22.03" longitude="96.46"/>
      <place target="strafing-run" name="Lashio" latitude="22.93" longitude="97.75"/>
    </zone>

    <zone reach="720" stress="3" xp="1">
      <place target="airplane-park" name="Loiwing" latitude="23.87" longitude="97.68"/>
      <place target="medium-dogfight" name="Akyab" latitude="20.13" longitude="92.88"/>
      <place target="retreating-column" name="Kalewa" latitude="23.2" longitude="94.3"/>
    </zone>
  </campaign>
</pack>
