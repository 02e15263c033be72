<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <campaign id="guadalcanal-1942-duel" name="Guadalcanal" origin="sortie" year="1942" service="navy"
            opponent="guadalcanal-1942-allied-duel" difficulty="standard"
            aircraft="a6m2 d3a b5n g3m g4m h8k"
            weapons="130lb 500lb 1100lb 1760lb torpedo drop-tank" fighters="f4f p-39"
            bombers="sbd tbf pby b-17" crews="3" reinforcement-rank="green" bonus-rank="average">
    <summary>Rabaul’s veterans and the Cactus Air Force fight over one muddy runway.</summary>
    <text>
      On August 7, 1942, US Marines landed on Guadalcanal, and next day they took its unfinished
      airfield. From August 20 Henderson Field was home to the Cactus Air Force, short of fuel,
      parts and sleep. Japanese airmen flew a thousand kilometers from Rabaul to attack it, while
      destroyers ran troops in by night. The last great convoy was wrecked in November, and Japan
      withdrew in February 1943.
    </text>

    <duration length="short" days="3" so="8" thresholds="15 11 7 4" reinforcements="2"/>
    <duration length="medium" days="5" so="15" thresholds="32 26 17 9" reinforcements="3"/>
    <duration length="long" days="7" so="21" thresholds="48 41 27 14" reinforcements="5"/>

    <rule title="Veterans at the end of their range">
      <effect kind="maneuver" amount="1"/>
      <effect kind="evasion-stress" amount="1"/>
    </rule>

    <recon draws="2"/>
    <recon draws="2"/>
    <recon draws="3"/>
    <recon draws="3"/>
    <recon draws="4"/>
    <recon draws="4"/>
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
    <intel title="They are fighting blind">
      <effect kind="sites" amount="-2"/>
      <effect kind="bandits" amount="-1"/>
    </intel>

    <base name="Rabaul" latitude="-4.22" longitude="152.18"/>
    <landmark name="Bougainville" latitude="-6.2" longitude="155.25"/>
    <landmark name="Choiseul" latitude="-7.0" longitude="156.95"/>
    <landmark name="New Georgia" latitude="-8.2" longitude="157.6"/>
    <landmark name="Santa Isabel" latitude="-7.95" longitude="159.05"/>
    <landmark name="Guadalcanal" latitude="-9.65" longitude="160.15"/>

    <zone reach="600" stress="1">
      <place target="flying-fortresses" name="Rabaul" latitude="-4.4" longitude="152.3"/>
      <place target="coastwatcher-post" name="Bougainville" latitude="-5.6" longitude="154.85"/>
      <place target="snooper" name="Over the Shortlands" latitude="-7.1" longitude="155.5"/>
      <place target="submarine" name="Cape St. George" latitude="-5.1" longitude="153.0"/>
      <place target="returning-strike" name="The Slot" latitude="-7.3" longitude="156.4"/>
    </zone>

    <zone reach="1100" stress="2">
      <place target="medium-dogfight" name="Over the Slot" latitude="-8.0" longitude="158.15"/>
      <place target="small-dogfight" name="Russell Islands" latitude="-9.05" longitude="159.17"/>
      <place target="large-dogfight" name="Savo Island" latitude="-9.13" longitude="159.82"/>
      <place target="major-airfield" name="Henderson Field" latitude="-9.43" longitude="160.05"/>
      <place target="airplane-park" name="Henderson Field" latitude="-9.425" longitude="160.07"/>
      <place target="fuel-depot" name="Lunga Point" latitude="-9.41" longitude="160.03"/>
      <place target="ammo-dump" name="Lunga Point" latitude="-9.42" longitude="160.01"/>
      <place target="ground-support" name="Edson’s Ridge" latitude="-9.45" longitude="160.05"/>
      <place target="hostile-force" name="Matanikau River" latitude="-9.44" longitude="159.96"/>
      <place target="shore-batteries" name="Koli Point" latitude="-9.4" longitude="160.16"/>
      <place target="pt-boats" name="Tulagi" latitude="-9.1" longitude="160.15"/>
      <place target="supply-ships" name="Off Cape Esperance" latitude="-9.17" longitude="159.65"/>
      <place target="troop-transports" name="Ironbottom Sound" latitude="-9.3" longitude="160.1"/>
      <place target="heavy-cruiser" name="Ironbottom Sound" latitude="-9.25" longitude="159.9"/>
      <place target="carrier-defense-high" name="Eastern Solomons" latitude="-6.3"
             longitude="161.2"/>
    </zone>

    <zone reach="1500" stress="3" xp="1">
      <place target="destroyer-division" name="Indispensable Strait" latitude="-9.7"
             longitude="161.0"/>
      <place target="fleet-carrier" name="Eastern Solomons" latitude="-9.3" longitude="163.2"/>
    </zone>
  </campaign>

  <campaign id="guadalcanal-1942-allied-duel" name="Guadalcanal" origin="sortie" year="1942"
            service="allied" difficulty="standard" aircraft="f4f p-39 sbd tbf"
            weapons="130lb 500lb 1000lb 2000lb mark-13 drop-tank" fighters="a6m2"
            bombers="d3a b5n g4m h8k" crews="3" reinforcement-rank="green" bonus-rank="average">
    <text>
      On August 7, 1942, US Marines landed on Guadalcanal, and next day they took its unfinished
      airfield. From August 20 Henderson Field was home to the Cactus Air Force, short of fuel,
      parts and sleep. Japanese airmen flew a thousand kilometers from Rabaul to attack it, while
      destroyers ran troops in by night. The last great convoy was wrecked in November, and Japan
      withdrew in February 1943.
    </text>

    <duration length="short" days="3" so="9" thresholds="15 11 7 4" reinforcements="2"/>
    <duration length="medium" days="5" so="17" thresholds="32 26 17 9" reinforcements="4"/>
    <duration length="long" days="7" so="26" thresholds="48 41 27 14" reinforcements="6"/>

    <rule title="Early warning, and nothing to spare">
      <effect kind="air-attack" amount="1" if="first-turn"/>
      <effect kind="pre-flight" amount="-1"/>
    </rule>

    <recon draws="2"/>
    <recon draws="2"/>
    <recon draws="3"/>
    <recon draws="3"/>
    <recon draws="4"/>
    <recon draws="4"/>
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
    <intel title="They are fighting blind">
      <effect kind="sites" amount="-2"/>
      <effect kind="bandits" amount="-1"/>
    </intel>

    <base name="Henderson Field" latitude="-9.43" longitude="160.05"/>
    <landmark name="Bougainville" latitude="-6.2" longitude="155.25"/>
    <landmark name="Choiseul" latitude="-7.0" longitude="156.95"/>
    <landmark name="New Georgia" latitude="-8.2" longitude="157.6"/>
    <landmark name="Santa Isabel" latitude="-7.95" longitude="159.05"/>
    <landmark name="Guadalcanal" latitude="-9.65" longitude="160.15"/>

    <zone reach="120" stress="1">
      <place target="allied-recon-force" name="Koli Point" latitude="-9.4" longitude="160.16"/>
      <place target="allied-enemy-troops" name="Matanikau River" latitude="-9.44"
             longitude="159.96"/>
      <place target="allied-assault-troops" name="Edson’s Ridge" latitude="-9.45"
             longitude="160.05"/>
      <place target="allied-close-air-support" name="Matanikau River" latitude="-9.43"
             longitude="159.95"/>
      <place target="allied-close-air-support-guns" name="Kokumbona" latitude="-9.42"
             longitude="159.89"/>
      <place target="allied-command-post" name="Kokumbona" latitude="-9.43" longitude="159.88"/>
      <place target="allied-fortress" name="Mount Austen" latitude="-9.49" longitude="159.98"/>
      <place target="allied-landing-support" name="Tulagi" latitude="-9.1" longitude="160.15"/>
      <place target="allied-betty-raid" name="Henderson Field" latitude="-9.4" longitude="160.0"/>
      <place target="allied-barges" name="Off Cape Esperance" latitude="-9.17" longitude="159.65"/>
      <place target="battleship" name="Savo Island" latitude="-9.0" longitude="159.8"/>
      <place target="medium-dogfight" name="Russell Islands" latitude="-9.05" longitude="159.17"/>
    </zone>

    <zone reach="400" stress="2">
      <place target="allied-tokyo-express" name="The Slot" latitude="-8.3" longitude="158.6"/>
      <place target="troop-transports" name="The Slot" latitude="-8.5" longitude="158.75"/>
      <place target="large-dogfight" name="Over the Slot" latitude="-8.0" longitude="158.15"/>
      <place target="allied-outpost" name="Santa Isabel" latitude="-7.58" longitude="158.7"/>
      <place target="allied-airstrip-hidden" name="Munda Point" latitude="-8.32"
             longitude="157.25"/>
      <place target="heavy-cruiser" name="New Georgia" latitude="-9.2" longitude="157.6"/>
      <place target="allied-carrier-defense-high" name="Eastern Solomons" latitude="-8.8"
             longitude="163.0"/>
      <place target="light-carrier" name="Eastern Solomons" latitude="-6.3" longitude="161.2"/>
    </zone>

    <zone reach="1150" stress="3" xp="1">
      <place target="allied-snooper" name="Over the Shortlands" latitude="-7.1" longitude="155.5"/>
      <place target="allied-airfield" name="Buin" latitude="-6.73" longitude="155.69"/>
    </zone>
  </campaign>
</pack>
