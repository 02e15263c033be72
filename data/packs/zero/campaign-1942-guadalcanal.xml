<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <campaign id="guadalcanal-1942" name="Guadalcanal" origin="sortie" year="1942" service="navy"
            difficulty="skilled" aircraft="a6m2 d3a b5n g3m g4m h8k"
            weapons="130lb 500lb 1100lb 1760lb torpedo drop-tank" fighters="f4f p-39"
            bombers="sbd tbf pby b-26 b-17" crews="3" reinforcement-rank="green"
            bonus-rank="average">
    <summary>
      Fly a thousand kilometers to every fight, and keep your pilots fit enough to do it again.
    </summary>
    <text>
      On August 7, 1942, American Marines landed on Guadalcanal, and soon held its unfinished
      airfield. From Rabaul it was four hours’ flight each way. Coastwatchers reported the raids,
      Wildcats waited above them, and damaged aircraft seldom got home. Two carrier battles and many
      night actions failed to win back Henderson Field. Japan withdrew in February 1943, having lost
      hundreds of its best aircrews.
    </text>

    <duration length="short" days="3" so="12" thresholds="17 14 9 5" reinforcements="2"/>
    <duration length="medium" days="6" so="22" thresholds="32 26 17 9" reinforcements="4"/>
    <duration length="long" days="9" so="32" thresholds="51 41 27 14" reinforcements="6"/>

    <rule title="Eight hours in the cockpit">
      <effect kind="turns" amount="-1"/>
      <effect kind="mission-stress" amount="2" if="damaged"/>
      <effect kind="air-attack" amount="-1" if="shaken"/>
      <effect kind="ground-attack" amount="-1" if="shaken"/>
      <effect kind="bandit-attack" amount="2"/>
      <effect kind="center-bandits" amount="2"/>
    </rule>
    <start title="A toast before sailing">
      <effect kind="sake" amount="1"/>
    </start>

    <recon draws="2"/>
    <recon draws="2"/>
    <recon draws="3"/>
    <recon draws="3"/>
    <recon draws="3"/>
    <recon draws="4"/>
    <recon draws="4" title="The strip at Buin is ready">
      <effect kind="turns" amount="1"/>
    </recon>
    <intel title="Coastwatchers report every takeoff">
      <effect kind="bandits" amount="1"/>
      <effect kind="bandit-maneuver" amount="1"/>
    </intel>
    <intel title="Coastwatchers report every takeoff">
      <effect kind="bandits" amount="1"/>
    </intel>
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

    <base name="Rabaul" latitude="-4.22" longitude="152.18"/>
    <landmark name="New Britain" latitude="-5.7" longitude="150.8"/>
    <landmark name="Bougainville" latitude="-6.2" longitude="155.25"/>
    <landmark name="New Georgia" latitude="-8.2" longitude="157.6"/>
    <landmark name="Guadalcanal" latitude="-9.65" longitude="160.15"/>
    <landmark name="Santa Cruz Islands" latitude="-10.72" longitude="165.9"/>

    <zone reach="600" stress="1">
      <place target="flying-fortresses" name="Rabaul" latitude="-4.4" longitude="152.5"/>
      <place target="submarine" name="Off Kavieng" latitude="-2.4" longitude="150.6"/>
      <place target="coastwatcher-post" name="Bougainville" latitude="-5.6" longitude="154.85"/>
      <place target="snooper" name="Over the Shortlands" latitude="-7.1" longitude="155.8"/>
    </zone>

    <zone reach="1150" stress="3">
      <place target="tokyo-express" name="The Slot" latitude="-7.9" longitude="158.0"/>
      <place target="returning-strike" name="Santa Isabel" latitude="-7.95" longitude="159.05"/>
      <place target="medium-dogfight" name="Russell Islands" latitude="-9.05" longitude="159.17"/>
      <place target="large-dogfight" name="Savo Island" latitude="-9.13" longitude="159.81"/>
      <place target="cactus-air-force" name="Henderson Field" latitude="-9.43" longitude="160.05"/>
      <place target="airplane-park" name="Fighter One" latitude="-9.44" longitude="160.08"/>
      <place target="fuel-depot" name="Lunga Point" latitude="-9.41" longitude="160.03"/>
      <place target="radar-station" name="Henderson Field" latitude="-9.425" longitude="160.045"/>
      <place target="ground-support" name="Edson’s Ridge" latitude="-9.45" longitude="160.05"/>
      <place target="heavy-artillery" name="Matanikau River" latitude="-9.44" longitude="159.97"/>
      <place target="hostile-force" name="Tasimboko" latitude="-9.42" longitude="160.36"/>
      <place target="troop-transports" name="Ironbottom Sound" latitude="-9.3" longitude="160.1"/>
      <place target="destroyer-division" name="Off Cape Esperance" latitude="-9.17"
             longitude="159.65"/>
      <place target="pt-boats" name="Tulagi" latitude="-9.1" longitude="160.15"/>
      <place target="supply-ships" name="Sealark Channel" latitude="-9.3" longitude="160.45"/>
    </zone>

    <zone reach="1750" stress="4" xp="1">
      <place target="heavy-cruiser" name="Indispensable Strait" latitude="-10.0" longitude="161.2"/>
      <place target="fleet-carrier" name="East of Malaita" latitude="-8.9" longitude="163.2"/>
      <place target="crippled-carrier" name="Santa Cruz Islands" latitude="-8.63"
             longitude="166.7"/>
      <place target="seaplane-tender" name="Santa Cruz Islands" latitude="-10.7" longitude="165.8"/>
    </zone>
  </campaign>
</pack>
