<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <campaign id="midway-1942" name="Midway" origin="rulebook" year="1942" service="navy"
            difficulty="introductory" aircraft="a6m2 a5m d3a b5n g3m"
            weapons="130lb 500lb 1100lb 1760lb torpedo drop-tank" fighters="f2a f4f"
            bombers="sbd tbf pby b-26 b-17" crews="3" reinforcement-rank="green"
            bonus-rank="average">
    <summary>
      Lead the Navy’s finest carrier pilots against an atoll and a fleet that is lying in wait.
    </summary>
    <text>
      In June 1942 Japan sent four fleet carriers against Midway Atoll, to seize it and draw the
      American carriers into a decisive battle. American codebreakers had read the plan, and three
      carriers were waiting to the northeast. On June 4 the Zeros beat off attack after attack,
      until dive bombers set Akagi, Kaga and Soryu ablaze within minutes. Hiryu’s airmen crippled
      Yorktown before their own ship was wrecked that afternoon. Japan never made good the loss.
    </text>

    <duration length="short" days="2" so="6" thresholds="9 8 5 3" reinforcements="2"/>
    <duration length="medium" days="4" so="10" thresholds="26 21 14 7" reinforcements="3"/>
    <duration length="long" days="6" so="15" thresholds="45 37 25 12" reinforcements="4"/>

    <rule title="Superb airmen, flying into an ambush">
      <effect kind="maneuver" amount="1"/>
      <effect kind="ground-attack" amount="1" if="torpedoes"/>
      <effect kind="center-bandits" amount="1"/>
      <effect kind="bandit-attack" amount="1"/>
    </rule>
    <start title="A toast before sailing">
      <effect kind="sake" amount="1"/>
    </start>

    <recon draws="2"/>
    <recon draws="2"/>
    <recon draws="3"/>
    <recon draws="3"/>
    <recon draws="4"/>
    <recon draws="4"/>
    <intel title="They have read our plans">
      <effect kind="bandits" amount="1"/>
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

    <base name="Carrier Striking Force" latitude="30.7" longitude="-179.3"/>
    <landmark name="Midway Atoll" latitude="28.21" longitude="-177.37"/>
    <landmark name="Kure Atoll" latitude="28.39" longitude="-178.29"/>
    <landmark name="Pearl and Hermes Reef" latitude="27.83" longitude="-175.83"/>
    <landmark name="Point Luck" latitude="32.0" longitude="-173.0"/>

    <zone reach="200" stress="1">
      <place target="carrier-defense-high" name="Over the carriers" latitude="31.2"
             longitude="-178.9"/>
      <place target="carrier-defense-low" name="East of the carriers" latitude="30.65"
             longitude="-178.4"/>
      <place target="marauder-raid" name="South of the carriers" latitude="30.1"
             longitude="-179.0"/>
      <place target="snooper" name="North of the carriers" latitude="31.9" longitude="-179.5"/>
      <place target="submarine" name="Ahead of the fleet" latitude="29.65" longitude="-179.7"/>
      <place target="flying-fortresses" name="The route from Midway" latitude="29.6"
             longitude="-178.3"/>
      <place target="returning-strike" name="Northeast of the fleet" latitude="31.6"
             longitude="-177.8"/>
    </zone>

    <zone reach="420" stress="2">
      <place target="medium-dogfight" name="Northwest of Midway" latitude="28.95"
             longitude="-177.85"/>
      <place target="small-dogfight" name="North of Midway" latitude="29.2" longitude="-176.95"/>
      <place target="pt-boats" name="Kure Atoll" latitude="28.39" longitude="-178.29"/>
      <place target="major-airfield" name="Eastern Island" latitude="28.21" longitude="-177.33"/>
      <place target="fuel-depot" name="Sand Island" latitude="28.205" longitude="-177.385"/>
      <place target="shore-batteries" name="Sand Island’s south shore" latitude="28.197"
             longitude="-177.38"/>
      <place target="power-plant" name="Eastern Island" latitude="28.213" longitude="-177.322"/>
      <place target="seaplane-base" name="Midway lagoon" latitude="28.22" longitude="-177.365"/>
      <place target="invasion-support" name="Midway’s southern reef" latitude="28.193"
             longitude="-177.35"/>
      <place target="destroyer-division" name="Ahead of Task Force 17" latitude="30.5"
             longitude="-176.9"/>
      <place target="crippled-carrier" name="Astern of Task Force 17" latitude="30.75"
             longitude="-176.0"/>
      <place target="heavy-cruiser" name="Task Force 17" latitude="31.5" longitude="-176.4"/>
      <place target="fleet-carrier" name="Task Force 16" latitude="31.3" longitude="-175.1"/>
      <place target="light-cruiser" name="Task Force 16’s screen" latitude="30.2"
             longitude="-175.2"/>
      <place target="large-dogfight" name="Over the American fleet" latitude="32.2"
             longitude="-175.6"/>
    </zone>

    <zone reach="700" stress="3" xp="1">
      <place target="seaplane-tender" name="Pearl and Hermes Reef" latitude="27.83"
             longitude="-175.83"/>
      <place target="fleet-oiler" name="Southwest of Point Luck" latitude="31.6"
             longitude="-173.7"/>
    </zone>
  </campaign>
</pack>
