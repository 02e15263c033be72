<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <campaign id="philippine-sea-1944" name="Philippine Sea" origin="sortie" year="1944"
            service="navy" difficulty="expert" aircraft="a6m2 a6m5 d3a b5n b6n g4m"
            weapons="130lb 500lb 1100lb 1760lb torpedo drop-tank" fighters="f4f f6f"
            bombers="sbd tbf pby b-24" crews="3" reinforcement-rank="newbie" bonus-rank="green">
    <summary>Send great waves of half-trained pilots against a wall of Hellcats.</summary>
    <text>
      When the Americans landed on Saipan in June 1944, Japan sent nine carriers against their
      fifteen. Its airmen were to strike from beyond the enemy’s reach and refuel on Guam, but most
      had only months of training. On June 19 radar guided Hellcats onto four raids in turn, and
      some 300 Japanese aircraft were lost. Three carriers were sunk in two days, and Japan’s
      carrier air arm never recovered.
    </text>

    <duration length="short" days="2" so="12" thresholds="18 15 10 5" reinforcements="4"
              mix="3 4 2 1 1"/>
    <duration length="medium" days="4" so="20" thresholds="32 27 18 9" reinforcements="7"
              mix="3 4 3 2 1"/>
    <duration length="long" days="7" so="30" thresholds="54 46 31 15" reinforcements="10"
              mix="3 5 4 2 1"/>

    <rule title="Massed raids by half-trained pilots">
      <effect kind="aircraft-limit" amount="2"/>
      <effect kind="center-bandits" amount="3"/>
      <effect kind="bandit-attack" amount="1"/>
      <effect kind="site-attack" amount="1"/>
      <effect kind="maneuver" amount="-1"/>
      <effect kind="ground-attack" amount="-1"/>
    </rule>

    <recon draws="3"/>
    <recon draws="3"/>
    <recon draws="3"/>
    <recon draws="4"/>
    <recon draws="4"/>
    <recon draws="5"/>
    <intel title="Radar sees everything">
      <effect kind="bandits" amount="1"/>
      <effect kind="sites" amount="1"/>
    </intel>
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

    <base name="Mobile Fleet" latitude="12.6" longitude="137.8"/>
    <landmark name="Saipan" latitude="15.19" longitude="145.75"/>
    <landmark name="Guam" latitude="13.44" longitude="144.78"/>
    <landmark name="Yap" latitude="9.53" longitude="138.12"/>
    <landmark name="Philippine Sea" latitude="16.6" longitude="139.0"/>

    <zone reach="400" stress="1">
      <place target="submarine" name="Ahead of the fleet" latitude="12.1" longitude="138.5"/>
      <place target="snooper" name="North of the carriers" latitude="14.0" longitude="137.6"/>
      <place target="carrier-defense-high" name="Over the carriers" latitude="13.0"
             longitude="137.3"/>
      <place target="carrier-defense-low" name="East of the carriers" latitude="12.9"
             longitude="139.0"/>
      <place target="airfield-defense-high" name="Yap" latitude="9.5" longitude="138.08"/>
      <place target="returning-strike" name="Northeast of the fleet" latitude="14.4"
             longitude="139.8"/>
    </zone>

    <zone reach="720" stress="2">
      <place target="large-dogfight" name="Philippine Sea" latitude="13.9" longitude="141.6"/>
      <place target="picket-destroyer" name="Task Force 58" latitude="14.6" longitude="142.2"/>
      <place target="battle-line" name="Task Group 58.7" latitude="14.1" longitude="142.8"/>
      <place target="fleet-carrier" name="Task Group 58.3" latitude="14.5" longitude="143.6"/>
      <place target="light-carrier" name="Task Group 58.2" latitude="13.8" longitude="143.6"/>
      <place target="light-cruiser" name="Task Group 58.1" latitude="15.2" longitude="143.6"/>
      <place target="heavy-cruiser" name="Task Force 58" latitude="15.0" longitude="142.9"/>
    </zone>

    <zone reach="1050" stress="3" xp="1">
      <place target="landing-under-fire" name="Orote Field, Guam" latitude="13.44"
             longitude="144.64"/>
      <place target="medium-dogfight" name="Rota" latitude="14.17" longitude="145.24"/>
      <place target="destroyer-division" name="Tinian" latitude="14.95" longitude="145.45"/>
      <place target="invasion-forces" name="Saipan" latitude="15.17" longitude="145.62"/>
      <place target="beached-landing-ships" name="Charan Kanoa" latitude="15.15" longitude="145.7"/>
      <place target="ground-support" name="Mount Tapochau" latitude="15.19" longitude="145.74"/>
      <place target="escort-carrier" name="East of Saipan" latitude="15.3" longitude="146.5"/>
      <place target="troop-transports" name="East of Saipan" latitude="15.9" longitude="146.7"/>
      <place target="fleet-oiler" name="East of Guam" latitude="13.6" longitude="146.6"/>
    </zone>
  </campaign>
</pack>
