<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <campaign id="pearl-harbor-1941" name="Pearl Harbor" origin="sortie" year="1941" service="navy"
            difficulty="introductory" aircraft="a6m2 d3a b5n"
            weapons="130lb 500lb 1100lb 1760lb torpedo drop-tank" fighters="f2a f4f p-40"
            bombers="sbd pby b-17" crews="3" reinforcement-rank="average" bonus-rank="average">
    <summary>
      Strike a sleeping fleet, and choose well: every success wakes more of its defenders.
    </summary>
    <text>
      On December 7, 1941, six Japanese carriers sent some 350 aircraft against Oahu, before any
      declaration of war. Two waves sank or damaged all eight battleships in Pearl Harbor and killed
      about 2,400 Americans, for the loss of 29 aircraft. The American carriers were away, and the
      oil tanks and workshops were left standing. The fleet turned for home that afternoon; here it
      stays to strike again.
    </text>

    <duration length="short" days="2" so="6" thresholds="11 7 5 2" reinforcements="2"/>
    <duration length="medium" days="3" so="9" thresholds="21 17 11 6" reinforcements="3"/>
    <duration length="long" days="5" so="13" thresholds="34 28 19 9" reinforcements="4"/>

    <rule title="Surprise, while it lasts">
      <effect kind="site-attack" amount="-3" if="first-turn"/>
      <effect kind="bandit-attack" amount="-3" if="first-turn"/>
      <effect kind="ground-attack" amount="1" if="naval high bombs"/>
    </rule>

    <recon draws="3"/>
    <recon draws="3"/>
    <recon draws="3"/>
    <recon draws="4"/>
    <recon draws="4"/>
    <intel title="A quiet Sunday morning">
      <effect kind="sites" amount="-2"/>
      <effect kind="bandits" amount="-2"/>
    </intel>
    <intel title="The ammunition is locked away">
      <effect kind="sites" amount="-1"/>
      <effect kind="bandits" amount="-1"/>
    </intel>
    <intel title="No change"/>
    <intel title="Their gunners are warned">
      <effect kind="sites" amount="1"/>
    </intel>
    <intel title="Their patrols are doubled">
      <effect kind="bandits" amount="1"/>
    </intel>
    <intel title="Radar sees everything">
      <effect kind="bandits" amount="1"/>
      <effect kind="sites" amount="1"/>
    </intel>
    <intel title="The whole island is awake">
      <effect kind="sites" amount="2"/>
      <effect kind="bandits" amount="2"/>
      <effect kind="site-attack" amount="1"/>
    </intel>

    <base name="Carrier Striking Force" latitude="24.4" longitude="-158.0"/>
    <landmark name="Oahu" latitude="21.48" longitude="-157.98"/>
    <landmark name="Kauai" latitude="22.07" longitude="-159.5"/>
    <landmark name="Molokai" latitude="21.14" longitude="-157.0"/>
    <landmark name="Maui" latitude="20.78" longitude="-156.3"/>

    <zone reach="200" stress="1">
      <place target="snooper" name="South of the carriers" latitude="23.6" longitude="-158.5"/>
      <place target="carrier-defense-high" name="Over the carriers" latitude="24.5"
             longitude="-157.6"/>
      <place target="flying-fortresses" name="East of the carriers" latitude="23.9"
             longitude="-156.9"/>
      <place target="submarine" name="Ahead of the fleet" latitude="23.0" longitude="-157.6"/>
    </zone>

    <zone reach="370" stress="2">
      <place target="radar-station" name="Opana" latitude="21.69" longitude="-158.01"/>
      <place target="small-airstrip" name="Haleiwa" latitude="21.6" longitude="-158.1"/>
      <place target="airplane-park" name="Wheeler Field" latitude="21.48" longitude="-158.04"/>
      <place target="major-airfield" name="Hickam Field" latitude="21.33" longitude="-157.95"/>
      <place target="seaplane-base" name="Kaneohe Bay" latitude="21.45" longitude="-157.77"/>
      <place target="strafing-run" name="Ewa" latitude="21.33" longitude="-158.05"/>
      <place target="hangars" name="Ford Island" latitude="21.365" longitude="-157.963"/>
      <place target="battleship-row" name="Pearl Harbor" latitude="21.363" longitude="-157.953"/>
      <place target="dry-dock" name="Pearl Harbor" latitude="21.35" longitude="-157.96"/>
      <place target="tank-farm" name="Pearl Harbor" latitude="21.355" longitude="-157.937"/>
      <place target="seaplane-tender" name="Pearl Harbor" latitude="21.375" longitude="-157.972"/>
      <place target="shore-batteries" name="Fort Kamehameha" latitude="21.32" longitude="-157.96"/>
      <place target="small-dogfight" name="Bellows Field" latitude="21.36" longitude="-157.71"/>
      <place target="medium-dogfight" name="Kauai Channel" latitude="21.85" longitude="-158.75"/>
    </zone>

    <zone reach="520" stress="3" xp="1">
      <place target="light-cruiser" name="South of Oahu" latitude="20.9" longitude="-157.9"/>
      <place target="destroyer-division" name="Lahaina Roads" latitude="20.85" longitude="-156.75"/>
      <place target="heavy-cruiser" name="Task Force 8" latitude="21.0" longitude="-159.6"/>
      <place target="fleet-carrier" name="Task Force 8" latitude="21.2" longitude="-160.5"/>
    </zone>
  </campaign>
</pack>
