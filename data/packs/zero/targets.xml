<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <target id="shore-batteries" name="Shore Batteries" origin="rulebook" number="1" picture="battery"
          objective="sites" objectives="4" aircraft="4" vp="3" intel="1">
    <text>Guns dug in along the beach must be silenced one by one.</text>
    <sites approach="1" center="1"/>
    <bandits center="2"/>
  </target>
  <target id="hostile-force" name="Hostile Force" origin="rulebook" number="2" picture="troops"
          hits="6" aircraft="4" vp="3" traits="soft secondary">
    <text>A raiding party has come ashore and is moving inland.</text>
    <sites approach="1" center="1"/>
    <bandits center="2"/>
  </target>
  <target id="invasion-forces" name="Invasion Forces" origin="rulebook" number="3"
          picture="landing-craft" hits="10" aircraft="6" vp="6" recon="1" intel="1" traits="naval"
          mark="spirit-or-pilot">
    <text>Landing ships are standing in toward the beach, packed with troops.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
    <penalty title="The beachhead grows">
      <effect kind="center-sites" amount="1"/>
    </penalty>
  </target>
  <target id="strafing-run" name="Strafing Run" origin="rulebook" number="4" picture="trucks"
          hits="8" aircraft="4" vp="4" traits="soft">
    <text>Vehicles and stores stand in rows, an invitation to any fighter.</text>
    <sites approach="1" center="2"/>
    <bandits center="2"/>
    <rule title="Targets in the open">
      <effect kind="ground-attack" amount="2" if="guns"/>
    </rule>
  </target>
  <target id="ground-support" name="Ground Support" origin="rulebook" number="5" picture="troops"
          hits="8" aircraft="5" vp="4" intel="1" traits="soft" mark="spirit">
    <text>Our infantry is pinned down and has marked the enemy line with smoke.</text>
    <sites approach="1" center="2"/>
    <bandits center="2"/>
  </target>
  <target id="invasion-support" name="Invasion Support" origin="rulebook" number="6"
          picture="bunker" hits="11" aircraft="8" vp="8" recon="1" intel="1" mark="spirit-and-pilot"
          xp="1">
    <text>The landing cannot go ahead until the strongpoints above the beach are gone.</text>
    <sites approach="1" center="2"/>
    <bandits center="4"/>
  </target>
  <target id="assembly-area" name="Assembly Area" origin="rulebook" number="7" picture="tanks"
          hits="11" aircraft="6" vp="6" recon="1" traits="soft" overkill-hits="14">
    <text>Troops and tanks are massing under the palms for the next push.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
    <overkill title="The attack is called off">
      <effect kind="vp" amount="1"/>
    </overkill>
  </target>
  <target id="city-center" name="City Center" origin="rulebook" number="8" picture="town" hits="3"
          aircraft="3" vp="2" recon="1" traits="secondary">
    <text>The enemy has taken over the offices and warehouses around the square.</text>
    <sites approach="1" center="1"/>
    <bandits center="1"/>
  </target>
  <target id="communications-center" name="Communications Center" origin="rulebook" number="9"
          picture="radio" hits="6" aircraft="4" vp="4" intel="2">
    <text>Every order and warning passes through these masts and cable huts.</text>
    <sites approach="1" center="2"/>
    <bandits center="2"/>
    <reward title="Their fighters get no warning">
      <effect kind="center-bandits" amount="-1"/>
    </reward>
    <duel-reward>
      <effect kind="bandits" amount="-1"/>
    </duel-reward>
  </target>
  <target id="command-center" name="Command Center" origin="rulebook" number="10"
          picture="headquarters" hits="8" aircraft="5" vp="5" recon="1" intel="1" mark="spirit">
    <text>The enemy’s staff works in a dugout roofed with logs and sand.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
    <reward title="No one is in command">
      <effect kind="bandit-maneuver" amount="-2"/>
    </reward>
    <duel-reward>
      <effect kind="bandits-north"/>
    </duel-reward>
  </target>
  <target id="ammo-dump" name="Ammo Dump" origin="rulebook" number="11" picture="depot" hits="6"
          aircraft="6" vp="5" intel="1">
    <text>One good hit among the stacked shells may set off the rest.</text>
    <sites approach="2" center="2"/>
    <bandits center="2"/>
    <reward title="The guns go hungry">
      <effect kind="center-sites" amount="-1"/>
    </reward>
    <duel-reward>
      <effect kind="sites" amount="-1" where="center"/>
    </duel-reward>
  </target>
  <target id="fuel-depot" name="Fuel Depot" origin="rulebook" number="12" picture="fuel" hits="7"
          aircraft="4" vp="3" intel="1" traits="soft">
    <text>The tanks that feed the enemy’s fighters stand above ground.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
    <reward title="Fighters stay on the ground">
      <effect kind="center-bandits" amount="-1"/>
    </reward>
    <duel-reward>
      <effect kind="bandits" amount="-1"/>
    </duel-reward>
  </target>
  <target id="carrier-defense-high" name="Carrier Defense" origin="rulebook" number="13"
          picture="bombers" objective="bombers" objectives="5" bomber="sbd" aircraft="4" vp="6"
          intel="1" traits="scramble" mark="spirit" stress="1">
    <text>Dive bombers are gathering high above our carriers.</text>
    <bandits approach="1" center="1"/>
    <penalty title="The flight deck is holed">
      <effect kind="aircraft-limit" amount="-1"/>
    </penalty>
    <duel-reward>
      <effect kind="vp" amount="-1" opponent="true"/>
    </duel-reward>
    <duel-penalty>
      <effect kind="center-bandits" amount="-1" opponent="true"/>
    </duel-penalty>
  </target>
  <target id="carrier-defense-low" name="Carrier Defense" origin="rulebook" number="14"
          picture="bombers" objective="bombers" objectives="6" bomber="tbf" aircraft="5" vp="7"
          recon="1" traits="scramble" mark="spirit-or-pilot" stress="1">
    <text>Torpedo bombers are boring in at wave height, with fighters above them.</text>
    <bandits approach="1" center="2"/>
    <penalty title="A carrier is hit">
      <effect kind="vp" amount="-1"/>
    </penalty>
    <duel-reward>
      <effect kind="vp" amount="-2" opponent="true"/>
    </duel-reward>
    <duel-penalty>
      <effect kind="vp" amount="-1"/>
    </duel-penalty>
  </target>
  <target id="airfield-defense-low" name="Airfield Defense" origin="rulebook" number="15"
          picture="bombers" objective="bombers" objectives="4" bomber="b-25" aircraft="6" vp="6"
          recon="1" traits="scramble" mark="spirit" stress="1">
    <text>Medium bombers are coming in over the treetops toward our field.</text>
    <bandits center="4"/>
    <penalty title="The workshops are wrecked">
      <effect kind="tire-crew"/>
    </penalty>
    <duel-reward>
      <effect kind="vp" amount="-1" opponent="true"/>
    </duel-reward>
    <duel-penalty>
      <effect kind="aircraft-limit" amount="1" opponent="true"/>
    </duel-penalty>
  </target>
  <target id="airfield-defense-high" name="Airfield Defense" origin="rulebook" number="16"
          picture="bombers" objective="bombers" objectives="3" bomber="b-24" aircraft="6" vp="7"
          intel="1" traits="scramble" mark="spirit-or-pilot" stress="1">
    <text>A box of heavy bombers has begun its run on our runway.</text>
    <bandits center="4"/>
    <penalty title="The stores burn">
      <effect kind="so" amount="-1"/>
    </penalty>
    <duel-reward>
      <effect kind="vp" amount="-2" opponent="true"/>
    </duel-reward>
    <duel-penalty>
      <effect kind="so" amount="-1"/>
    </duel-penalty>
  </target>
  <target id="airplane-park" name="Airplane Park" origin="rulebook" number="17"
          picture="parked-aircraft" hits="5" aircraft="3" vp="2" intel="1" traits="soft secondary"
          overkill-hits="7">
    <text>Aircraft stand wingtip to wingtip, waiting for fuel.</text>
    <sites approach="1" center="1"/>
    <bandits center="2"/>
    <overkill title="Nothing is left to fly">
      <effect kind="center-bandits" amount="-2"/>
    </overkill>
    <duel-reward>
      <effect kind="so" amount="-1" opponent="true"/>
    </duel-reward>
  </target>
  <target id="small-airstrip" name="Small Airstrip" origin="rulebook" number="18" picture="airfield"
          hits="5" aircraft="4" vp="3" recon="1" traits="improvement">
    <text>A strip of crushed coral puts enemy fighters within minutes of every target.</text>
    <sites approach="1" center="1"/>
    <bandits center="3"/>
    <improvement title="Fighters close at hand">
      <effect kind="center-bandits" amount="1"/>
    </improvement>
    <duel-reward>
      <effect kind="vp" amount="-1" opponent="true"/>
    </duel-reward>
  </target>
  <target id="radar-station" name="Radar Station" origin="sortie" number="19" picture="radar"
          hits="5" aircraft="4" vp="3" recon="1" intel="1" traits="improvement">
    <text>Its antenna finds our flights while they are still far out to sea.</text>
    <sites approach="1" center="1"/>
    <bandits center="2"/>
    <improvement title="They see us coming">
      <effect kind="bandit-maneuver" amount="1"/>
    </improvement>
  </target>
  <target id="seaplane-base" name="Seaplane Base" origin="sortie" number="20"
          picture="seaplane-base" hits="7" aircraft="3" vp="3" recon="2" traits="soft secondary">
    <text>Flying boats refuel here between their long searches.</text>
    <sites approach="1" center="1"/>
    <bandits center="2"/>
  </target>
  <target id="hangars" name="Hangars" origin="sortie" number="21" picture="hangar" hits="7"
          aircraft="5" vp="4" intel="1" overkill-hits="9">
    <text>Damaged fighters go in at night and come out whole in the morning.</text>
    <sites approach="1" center="2"/>
    <bandits center="2"/>
    <overkill title="The workshops burn too">
      <effect kind="bandit-attack" amount="-1"/>
    </overkill>
  </target>
  <target id="major-airfield" name="Major Airfield" origin="sortie" number="22" picture="airfield"
          hits="10" aircraft="7" vp="7" recon="1" intel="2" mark="spirit-or-pilot"
          overkill-hits="13">
    <text>Three runways and rows of revetments make this the heart of the enemy’s air power.</text>
    <sites approach="1" center="2"/>
    <bandits center="4"/>
    <overkill title="The runways are closed">
      <effect kind="center-bandits" amount="-2"/>
      <effect kind="vp" amount="1"/>
    </overkill>
  </target>
  <target id="pontoon-bridge" name="Pontoon Bridge" origin="sortie" number="23" picture="bridge"
          hits="5" aircraft="3" vp="3" traits="secondary">
    <text>Everything that the enemy’s front line needs crosses here.</text>
    <sites approach="1" center="2"/>
    <bandits center="1"/>
    <rule title="A narrow mark">
      <effect kind="ground-attack" amount="-1" if="high"/>
    </rule>
    <reward title="The advance stalls">
      <effect kind="so" amount="2"/>
    </reward>
  </target>
  <target id="heavy-artillery" name="Heavy Artillery" origin="sortie" number="24" picture="battery"
          objective="sites" objectives="5" aircraft="5" vp="5" intel="1" traits="improvement">
    <text>Long guns are shelling our positions around the clock.</text>
    <sites approach="1"/>
    <bandits center="2"/>
    <improvement title="Shelled all night">
      <effect kind="mission-stress" amount="1"/>
    </improvement>
  </target>
  <target id="small-dogfight" name="Small Dogfight" origin="sortie" number="25" picture="dogfight"
          objective="bandits" objectives="2" aircraft="2" vp="2" intel="1" traits="secondary">
    <text>A pair of fighters is patrolling where they have no business to be.</text>
    <bandits center="2"/>
  </target>
  <target id="medium-dogfight" name="Medium Dogfight" origin="rulebook" number="26"
          picture="dogfight" objective="bandits" objectives="4" aircraft="4" vp="4" recon="1"
          mark="spirit">
    <text>An enemy patrol has to be swept from the sky.</text>
    <bandits center="3"/>
  </target>
  <target id="large-dogfight" name="Large Dogfight" origin="sortie" number="27" picture="dogfight"
          objective="bandits" objectives="6" aircraft="6" vp="6" recon="1" intel="1"
          mark="spirit-or-pilot" xp="1">
    <text>Both sides have sent up everything that will fly.</text>
    <bandits center="4"/>
  </target>
  <target id="snooper" name="Snooper" origin="sortie" number="28" picture="bombers"
          objective="bombers" objectives="1" bomber="pby" aircraft="2" vp="1" intel="1"
          traits="secondary improvement" stress="0">
    <text>A flying boat is slipping in and out of the clouds, reporting all that we do.</text>
    <bandits center="2"/>
    <improvement title="Every move is reported">
      <effect kind="site-attack" amount="1" if="first-turn"/>
      <effect kind="bandit-attack" amount="1" if="first-turn"/>
    </improvement>
  </target>
  <target id="flying-fortresses" name="Flying Fortresses" origin="sortie" number="29"
          picture="bombers" objective="bombers" objectives="3" bomber="b-17" aircraft="4" vp="5"
          intel="1" mark="spirit">
    <text>Heavy bombers are droning toward our ships, far above the flak.</text>
    <bandits center="4"/>
    <penalty title="A night of near misses">
      <effect kind="stress" amount="1" who="squadron"/>
    </penalty>
  </target>
  <target id="marauder-raid" name="Marauder Raid" origin="rulebook" number="30" picture="bombers"
          objective="bombers" objectives="3" bomber="b-26" aircraft="4" vp="4" recon="1"
          traits="scramble" stress="1">
    <text>Fast medium bombers are racing in low, with torpedoes slung beneath them.</text>
    <bandits center="2"/>
  </target>
  <target id="returning-strike" name="Returning Strike" origin="sortie" number="31"
          picture="bombers" objective="bombers" objectives="3" aircraft="4" vp="4" recon="2"
          traits="secondary">
    <text>Enemy bombers are straggling home, and their course points to their base.</text>
    <bandits center="3"/>
    <rule title="Low on ammunition">
      <effect kind="bomber-attack" amount="-1"/>
    </rule>
  </target>
  <target id="pt-boats" name="PT Boats" origin="sortie" number="32" picture="pt-boat" hits="5"
          aircraft="3" vp="2" intel="1" traits="naval soft secondary">
    <text>Torpedo boats lie up by day and prey on our ships by night.</text>
    <sites center="2"/>
    <bandits center="2"/>
    <rule title="Small and quick">
      <effect kind="ground-attack" amount="-3" if="torpedoes"/>
      <effect kind="ground-attack" amount="1" if="guns"/>
    </rule>
  </target>
  <target id="submarine" name="Submarine" origin="sortie" number="33" picture="submarine" hits="4"
          aircraft="2" vp="2" recon="1" traits="naval secondary">
    <text>A submarine has been caught on the surface, charging its batteries.</text>
    <sites center="2"/>
    <bandits center="1"/>
    <rule title="It is about to dive">
      <effect kind="turns" amount="-2"/>
    </rule>
  </target>
  <target id="picket-destroyer" name="Picket Destroyer" origin="sortie" number="34"
          picture="destroyer" hits="5" aircraft="4" vp="3" intel="2" traits="naval improvement">
    <text>A lone destroyer stands far out from the fleet to give warning of every raid.</text>
    <sites center="3"/>
    <bandits center="2"/>
    <improvement title="We must fly around it">
      <effect kind="turns" amount="-1"/>
    </improvement>
  </target>
  <target id="destroyer-division" name="Destroyer Division" origin="sortie" number="35"
          picture="destroyer" hits="7" aircraft="5" vp="4" recon="1" traits="naval">
    <text>Four destroyers are racing in line ahead, ready to scatter.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
    <rule title="Weaving at full speed">
      <effect kind="ground-attack" amount="-1" if="high"/>
    </rule>
  </target>
  <target id="fleet-oiler" name="Fleet Oiler" origin="sortie" number="36" picture="tanker" hits="7"
          aircraft="5" vp="4" recon="1" intel="1" traits="naval">
    <text>Without this slow, deep-laden ship the enemy’s fleet cannot stay at sea.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
    <reward title="Their fleet must slow down">
      <effect kind="target-hits" amount="-1" if="naval"/>
    </reward>
  </target>
  <target id="troop-transports" name="Troop Transports" origin="sortie" number="37"
          picture="transport" hits="8" aircraft="5" vp="5" recon="1" traits="naval" mark="spirit"
          overkill-hits="11">
    <text>A column of transports is bringing a fresh regiment to the fight.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
    <overkill title="The whole convoy is lost">
      <effect kind="vp" amount="2"/>
    </overkill>
  </target>
  <target id="light-cruiser" name="Light Cruiser" origin="sortie" number="38" picture="cruiser"
          hits="8" aircraft="5" vp="5" intel="1" traits="naval">
    <text>This cruiser was built to shoot down aircraft.</text>
    <sites approach="1" center="3"/>
    <bandits center="2"/>
    <rule title="A forest of guns">
      <effect kind="site-attack" amount="1" if="high"/>
    </rule>
  </target>
  <target id="heavy-cruiser" name="Heavy Cruiser" origin="sortie" number="39" picture="cruiser"
          hits="9" aircraft="6" vp="6" recon="1" intel="1" traits="naval" mark="spirit">
    <text>A big cruiser has dropped behind the screen to recover her floatplanes.</text>
    <sites approach="1" center="3"/>
    <bandits center="3"/>
  </target>
  <target id="battleship" name="Battleship" origin="sortie" number="40" picture="battleship"
          hits="11" aircraft="7" vp="8" intel="2" traits="naval" mark="spirit-and-pilot">
    <text>An old battleship, rebuilt with guns on every spare foot of deck.</text>
    <sites approach="1" center="4"/>
    <bandits center="3"/>
    <rule title="Armored decks">
      <effect kind="ground-attack" amount="-2" if="guns"/>
      <effect kind="ground-attack" amount="1" if="torpedoes"/>
    </rule>
  </target>
  <target id="escort-carrier" name="Escort Carrier" origin="sortie" number="41"
          picture="escort-carrier" hits="8" aircraft="5" vp="5" recon="1" intel="1" traits="naval"
          mark="spirit-or-pilot">
    <text>A thin-skinned little carrier is flying cover for the landings.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
    <reward title="Their air cover is thinned">
      <effect kind="center-bandits" amount="-1"/>
    </reward>
  </target>
  <target id="light-carrier" name="Light Carrier" origin="sortie" number="42" picture="carrier"
          hits="10" aircraft="7" vp="7" recon="1" intel="1" traits="naval" mark="spirit-or-pilot"
          overkill-hits="13">
    <text>A carrier on a cruiser’s hull is turning into the wind to launch.</text>
    <sites approach="1" center="2"/>
    <bandits center="4"/>
    <overkill title="Her magazines explode">
      <effect kind="vp" amount="1"/>
      <effect kind="intel" amount="1"/>
    </overkill>
  </target>
  <target id="fleet-carrier" name="Fleet Carrier" origin="sortie" number="43" picture="carrier"
          hits="11" aircraft="8" vp="8" recon="2" intel="1" traits="naval" mark="spirit-and-pilot"
          xp="1" overkill-hits="14">
    <text>The prize that every pilot has trained for lies inside a ring of escorts.</text>
    <sites approach="1" center="3"/>
    <bandits center="4"/>
    <overkill title="She goes down with her air group">
      <effect kind="vp" amount="2"/>
    </overkill>
    <penalty title="Her air group strikes back">
      <effect kind="stress" amount="1" who="squadron"/>
    </penalty>
  </target>
  <target id="crippled-carrier" name="Crippled Carrier" origin="sortie" number="44"
          picture="carrier" hits="9" aircraft="6" vp="6" intel="1" traits="naval" mark="spirit">
    <text>A listing carrier is under tow, and must not live to fight again.</text>
    <sites approach="1" center="3"/>
    <bandits center="3"/>
    <rule title="Dead in the water">
      <effect kind="ground-attack" amount="1" if="at-target"/>
    </rule>
    <penalty title="She is towed to safety">
      <effect kind="vp" amount="-1"/>
    </penalty>
  </target>
  <target id="seaplane-tender" name="Seaplane Tender" origin="sortie" number="45"
          picture="transport" hits="6" aircraft="4" vp="3" recon="1" traits="naval improvement">
    <text>Anchored in a lagoon, she keeps a whole patrol squadron in the air.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
    <improvement title="Our scouts are driven off">
      <effect kind="target-draws" amount="-1"/>
    </improvement>
  </target>
  <target id="supply-ships" name="Supply Ships" origin="sortie" number="46" picture="transport"
          hits="6" aircraft="4" vp="3" traits="naval secondary">
    <text>Freighters lie at anchor with their hatches open.</text>
    <sites approach="1" center="1"/>
    <bandits center="2"/>
    <reward title="Headquarters is grateful">
      <effect kind="so" amount="2"/>
    </reward>
  </target>
  <target id="harbor" name="Harbor" origin="sortie" number="47" picture="harbor" hits="9"
          aircraft="6" vp="6" recon="2">
    <text>Piers, cranes and lighters handle all the supplies of the enemy’s advance.</text>
    <sites approach="1" center="3"/>
    <bandits center="3"/>
    <reward title="Their shipping is scattered">
      <effect kind="target-draws" amount="1"/>
    </reward>
  </target>
  <target id="beached-landing-ships" name="Beached Landing Ships" origin="sortie" number="48"
          picture="landing-craft" hits="7" aircraft="5" vp="4" intel="1">
    <text>Tank landing ships sit on the sand with their bow doors open.</text>
    <sites approach="1" center="2"/>
    <bandits center="2"/>
    <rule title="They cannot move">
      <effect kind="ground-attack" amount="1" if="bombs at-target"/>
    </rule>
  </target>
  <target id="flak-belt" name="Flak Belt" origin="sortie" number="49" picture="battery"
          objective="sites" objectives="5" aircraft="5" vp="4" intel="1" traits="improvement">
    <text>New batteries are arriving here and being sent on to every target in reach.</text>
    <sites approach="1" center="1"/>
    <bandits center="1"/>
    <improvement title="Guns to spare">
      <effect kind="center-sites" amount="1"/>
    </improvement>
  </target>
  <target id="coastwatcher-post" name="Coastwatcher Post" origin="sortie" number="50"
          picture="radio" hits="2" aircraft="2" vp="1" intel="2" traits="soft secondary">
    <text>Someone on that ridge counts our aircraft each time they pass.</text>
    <sites center="1"/>
    <bandits center="1"/>
    <rule title="Hidden in the jungle">
      <effect kind="ground-attack" amount="-1"/>
    </rule>
  </target>
  <target id="tank-column" name="Tank Column" origin="sortie" number="51" picture="tanks" hits="7"
          aircraft="4" vp="4" traits="scramble">
    <text>Tanks have broken through, and the infantry has nothing that will stop them.</text>
    <sites approach="1" center="1"/>
    <bandits center="3"/>
    <penalty title="Our line is overrun">
      <effect kind="vp" amount="-1"/>
      <effect kind="recon" amount="-1"/>
    </penalty>
  </target>
  <target id="command-ship" name="Command Ship" origin="sortie" number="52" picture="transport"
          hits="10" aircraft="6" vp="7" recon="1" intel="2" traits="naval" mark="spirit">
    <text>A plain-looking ship, thick with antennas, directs the whole invasion.</text>
    <sites approach="1" center="3"/>
    <bandits center="3"/>
    <reward title="The landings are in confusion">
      <effect kind="aircraft-limit" amount="1"/>
      <effect kind="site-attack" amount="-1"/>
    </reward>
  </target>
  <target id="fighter-sweep" name="Fighter Sweep" origin="sortie" number="53" picture="dogfight"
          objective="bandits" objectives="4" aircraft="4" vp="4" intel="1" traits="scramble"
          stress="0">
    <text>Enemy fighters are over our own base, daring us to come up.</text>
    <bandits center="2"/>
    <penalty title="Strafed on the ground">
      <effect kind="maintenance" amount="1" who="squadron"/>
    </penalty>
  </target>
  <target id="power-plant" name="Power Plant" origin="sortie" number="54" picture="depot" hits="7"
          aircraft="4" vp="4" recon="1" mark="spirit">
    <text>Its generators run the enemy’s radar, pumps and workshops.</text>
    <sites approach="1" center="2"/>
    <bandits center="2"/>
    <reward title="The searchlights and directors go dead">
      <effect kind="site-attack" amount="-1"/>
    </reward>
  </target>
</pack>
