<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <target id="armored-column" name="Armored Column" origin="sortie" number="1" picture="tanks"
          hits="10" aircraft="4" vp="2" loyalty="1" infra="1" traits="vehicle">
    <text>A tank brigade is on the road, hurrying to plug a gap in the line.</text>
    <sites approach="1" center="3"/>
    <bandits center="3"/>
  </target>
  <target id="mechanized-forces" name="Mechanized Forces" origin="rulebook" number="2" picture="apc"
          hits="7" aircraft="4" vp="1" intel="1" infra="1" traits="vehicle secondary">
    <text>Infantry carriers have halted to refuel at a crossroads.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
  </target>
  <target id="infantry-formation" name="Infantry Formation" origin="rulebook" number="3"
          picture="troops" hits="7" aircraft="4" vp="1" loyalty="1"
          traits="soft dispersed secondary">
    <text>A battalion is digging in along the edge of a wood.</text>
    <sites approach="1" center="2"/>
    <bandits center="2"/>
  </target>
  <target id="close-air-support" name="Close Air Support" origin="sortie" number="4"
          picture="troops" hits="8" aircraft="4" vp="2" loyalty="1"
          traits="soft friendly-fire scramble">
    <text>Our forward regiment is pinned down, a few hundred meters from the enemy.</text>
    <sites approach="1" center="3"/>
    <bandits center="3"/>
    <rule title="Our own men are below">
      <effect kind="mission-stress" amount="1"/>
    </rule>
    <penalty title="The attack stalls">
      <effect kind="loyalty" amount="-1"/>
    </penalty>
  </target>
  <target id="artillery-battalion" name="Artillery Battalion" origin="sortie" number="5"
          picture="artillery" hits="7" aircraft="4" vp="2" loyalty="1"
          traits="soft dispersed improvement">
    <text>
      Self-propelled guns are shelling our forward airstrips, and move after every few rounds.
    </text>
    <sites approach="1" center="3"/>
    <bandits center="3"/>
    <improvement title="Cratered taxiways">
      <effect kind="weight" amount="-1"/>
    </improvement>
  </target>
  <target id="armored-counterattack" name="Armored Counterattack" origin="sortie" number="6"
          picture="tanks" hits="12" aircraft="6" vp="3" loyalty="1" infra="1"
          traits="vehicle friendly-fire">
    <text>Enemy tanks have cut into our flank, and are mixed up with our own.</text>
    <sites approach="1" center="3"/>
    <bandits approach="1" center="1"/>
    <penalty title="The breach widens">
      <effect kind="vp" amount="-1"/>
    </penalty>
  </target>
  <target id="truck-convoy" name="Truck Convoy" origin="sortie" number="7" picture="trucks" hits="6"
          aircraft="3" vp="1" infra="1" traits="soft vehicle secondary">
    <text>Ammunition trucks are nose to tail on a narrow road.</text>
    <sites center="2"/>
    <bandits center="3"/>
    <rule title="It will soon be under cover">
      <effect kind="turns" amount="-1"/>
    </rule>
  </target>
  <target id="helicopter-base" name="Helicopter Base" origin="sortie" number="8"
          picture="helicopters" hits="7" aircraft="4" vp="2" loyalty="1" intel="1"
          traits="soft dispersed">
    <text>Anti-tank helicopters rearm in a clearing between sorties.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
    <reward title="The tanks roll on">
      <effect kind="so" amount="2"/>
    </reward>
  </target>
  <target id="field-headquarters" name="Field Headquarters" origin="sortie" number="9"
          picture="headquarters" hits="5" aircraft="4" vp="2" loyalty="1" intel="1"
          traits="soft small">
    <text>A few command vehicles under nets gave themselves away by talking too much.</text>
    <sites approach="1" center="3"/>
    <bandits approach="1" center="1"/>
    <reward title="Their orders stop coming">
      <effect kind="bandit-attack" amount="-1"/>
    </reward>
  </target>
  <target id="command-bunker" name="Command Bunker" origin="sortie" number="10" picture="bunker"
          hits="8" aircraft="6" vp="4" loyalty="1" intel="1" ops="1" traits="hard fixed small">
    <text>The war in this sector is run from under several meters of concrete.</text>
    <sites approach="1" center="3"/>
    <bandits approach="1" center="2"/>
    <rule title="A hard day’s work">
      <effect kind="mission-xp" amount="1"/>
    </rule>
  </target>
  <target id="fighter-base" name="Fighter Base" origin="sortie" number="11" picture="airfield"
          hits="14" aircraft="6" vp="4" loyalty="1" intel="1" infra="1" traits="big fixed">
    <text>Two squadrons fly from here, and one of them is at home.</text>
    <sites approach="1" center="3"/>
    <bandits approach="1" center="2"/>
    <rule title="The alert pairs take off">
      <effect kind="turn-bandits" amount="1"/>
    </rule>
    <reward title="The runway is closed">
      <effect kind="center-bandits" amount="-2"/>
    </reward>
  </target>
  <target id="aircraft-dispersal" name="Aircraft Dispersal" origin="rulebook" number="12"
          picture="parked-aircraft" hits="6" aircraft="4" vp="2" intel="1"
          traits="fixed dispersed improvement">
    <text>Fighters are hidden along a stretch of highway, minutes from every battle.</text>
    <sites approach="1" center="2"/>
    <bandits center="2"/>
    <improvement title="Fighters keep arriving">
      <effect kind="turn-bandits" amount="1"/>
    </improvement>
  </target>
  <target id="hardened-shelters" name="Hardened Shelters" origin="sortie" number="13"
          picture="shelters" hits="8" aircraft="5" vp="3" intel="1" infra="1"
          traits="hard fixed dispersed">
    <text>Each aircraft sits under its own concrete arch, and each arch needs its own bomb.</text>
    <sites approach="1" center="3"/>
    <bandits approach="1" center="2"/>
    <reward title="Fewer will fly tomorrow">
      <effect kind="center-bandits" amount="-1"/>
    </reward>
  </target>
  <target id="forward-airstrip" name="Forward Airstrip" origin="sortie" number="14" picture="hangar"
          hits="6" aircraft="3" vp="2" intel="1" traits="soft fixed secondary">
    <text>Steel planking, some tents and a fuel bladder make an airfield.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
  </target>
  <target id="main-air-base" name="Main Air Base" origin="sortie" number="15" picture="airfield"
          hits="19" aircraft="8" vp="5" loyalty="1" intel="1" infra="1" ops="1" traits="big fixed"
          overkill-hits="23">
    <text>
      The largest base in the theater is ringed with missiles, and always has fighters up.
    </text>
    <sites approach="2" center="3"/>
    <bandits approach="1" center="2"/>
    <rule title="The whole wing rises">
      <effect kind="turn-bandits" amount="2"/>
      <effect kind="mission-stress" amount="2"/>
      <effect kind="mission-xp" amount="1"/>
    </rule>
    <overkill title="It will not reopen">
      <effect kind="vp" amount="2"/>
    </overkill>
  </target>
  <target id="major-bridge" name="Major Bridge" origin="rulebook" number="16" picture="bridge"
          hits="4" aircraft="6" vp="3" loyalty="1" infra="2" traits="hard fixed">
    <text>All the reserves must cross here, and the enemy knows it as well as we do.</text>
    <sites approach="2" center="3"/>
    <bandits approach="1" center="2"/>
  </target>
  <target id="pontoon-bridge" name="Pontoon Bridge" origin="sortie" number="17" picture="pontoon"
          hits="4" aircraft="3" vp="1" infra="1" traits="small secondary">
    <text>Engineers put it across in the night, and will take it up again by noon.</text>
    <sites approach="1" center="2"/>
    <bandits center="2"/>
  </target>
  <target id="rail-yard" name="Rail Yard" origin="sortie" number="18" picture="rail-yard" hits="12"
          aircraft="5" vp="2" infra="1" traits="big fixed" overkill-hits="15">
    <text>Flatcars loaded with armor fill every siding.</text>
    <sites approach="1" center="3"/>
    <bandits center="3"/>
    <overkill title="The main line is cut too">
      <effect kind="infra" amount="1"/>
    </overkill>
  </target>
  <target id="highway-junction" name="Highway Junction" origin="sortie" number="19" picture="bridge"
          hits="6" aircraft="4" vp="1" infra="1" traits="fixed secondary">
    <text>Two supply routes cross on one overpass.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
    <reward title="Their missiles are stuck in traffic">
      <effect kind="center-sites" amount="-1"/>
    </reward>
  </target>
  <target id="tunnel-mouth" name="Tunnel Mouth" origin="sortie" number="20" picture="bunker"
          hits="3" aircraft="3" vp="2" infra="1" traits="hard small fixed secondary">
    <text>One good hit would close the only road through the hills.</text>
    <sites center="3"/>
    <bandits center="3"/>
  </target>
  <target id="early-warning-radar" name="Early Warning Radar" origin="sortie" number="21"
          picture="radar" hits="5" aircraft="4" vp="2" intel="1" traits="soft fixed improvement">
    <text>It sees us as soon as our wheels are up.</text>
    <sites approach="1" center="3"/>
    <bandits center="3"/>
    <improvement title="They see us coming">
      <effect kind="center-bandits" amount="1"/>
      <effect kind="bandit-attack" amount="1"/>
    </improvement>
  </target>
  <target id="control-and-reporting-center" name="Control and Reporting Center" origin="sortie"
          number="22" picture="radar" hits="7" aircraft="5" vp="3" loyalty="1" intel="1"
          traits="hard fixed">
    <text>Radar tracks go into this hill, and orders to the fighters come out.</text>
    <sites approach="1" center="3"/>
    <bandits approach="1" center="2"/>
    <reward title="The batteries are on their own">
      <effect kind="site-attack" amount="-1"/>
    </reward>
  </target>
  <target id="strategic-sam-sites" name="Strategic SAM Sites" origin="rulebook" number="23"
          picture="sam-site" hits="3" objective="sites" objectives="2"
          objective-sites="nike-hercules patriot" aircraft="5" vp="3" intel="2" infra="1"
          traits="fixed">
    <text>Long-range missiles close the upper sky to our bombers.</text>
    <sites approach="1" center="3"/>
    <bandits center="3"/>
  </target>
  <target id="missile-belt" name="Missile Belt" origin="sortie" number="24" picture="sam-site"
          objective="sites" objectives="3" objective-sites="hawk i-hawk" aircraft="5" vp="2"
          loyalty="1" intel="1">
    <text>A corridor must be cut through the belt before the main force can pass.</text>
    <sites approach="1" center="1"/>
    <bandits center="3"/>
    <reward title="The corridor is open">
      <effect kind="center-sites" amount="-2"/>
    </reward>
  </target>
  <target id="flak-trap" name="Flak Trap" origin="sortie" number="25" picture="battery"
          objective="sites" objectives="3" aircraft="4" vp="2" intel="1" traits="secondary">
    <text>What looked like a depot is canvas and plywood, with real guns around it.</text>
    <sites approach="1"/>
    <bandits center="2"/>
  </target>
  <target id="jamming-station" name="Jamming Station" origin="sortie" number="26" picture="radio"
          hits="4" aircraft="3" vp="1" intel="1" traits="soft small fixed improvement secondary">
    <text>Our controllers cannot make themselves heard over it.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
    <improvement title="Noise on every channel">
      <effect kind="air-attack" amount="-1"/>
    </improvement>
  </target>
  <target id="radio-relay" name="Radio Relay" origin="sortie" number="27" picture="radio" hits="4"
          aircraft="2" vp="1" intel="1" traits="soft fixed secondary">
    <text>A mast on a lonely hilltop carries a corps’ telephone calls.</text>
    <sites center="2"/>
    <bandits center="2"/>
    <rule title="A milk run">
      <effect kind="mission-stress" amount="-1"/>
    </rule>
  </target>
  <target id="ballistic-missile-battery" name="Ballistic Missile Battery" origin="sortie"
          number="28" picture="missile-launcher" hits="6" aircraft="5" vp="4" loyalty="1"
          traits="vehicle small nuclear">
    <text>Nuclear missiles have left their barracks for launch sites in the forest.</text>
    <sites approach="1" center="3"/>
    <bandits approach="1" center="2"/>
    <rule title="They are raising the launchers">
      <effect kind="turns" amount="-1"/>
      <effect kind="mission-stress" amount="1"/>
    </rule>
    <penalty title="Moscow wants to know why">
      <effect kind="loyalty" amount="-2"/>
    </penalty>
  </target>
  <target id="cruise-missile-flight" name="Cruise Missile Flight" origin="sortie" number="29"
          picture="missile-launcher" hits="7" aircraft="5" vp="4" loyalty="1" intel="1"
          traits="vehicle dispersed nuclear">
    <text>Four launchers and their guards are scattered over a training ground.</text>
    <sites approach="1" center="3"/>
    <bandits approach="1" center="1"/>
    <rule title="A long search">
      <effect kind="turns" amount="1"/>
    </rule>
  </target>
  <target id="warhead-store" name="Warhead Store" origin="sortie" number="30" picture="silo"
          hits="7" aircraft="6" vp="4" loyalty="1" infra="1" traits="hard fixed nuclear">
    <text>The bunkers behind the double fence hold what everybody fears.</text>
    <sites approach="1" center="3"/>
    <bandits approach="1" center="2"/>
    <rule title="Nobody wants this mission">
      <effect kind="mission-stress" amount="2"/>
    </rule>
  </target>
  <target id="naval-base" name="Naval Base" origin="rulebook" number="31" picture="harbor" hits="14"
          aircraft="6" vp="4" loyalty="1" infra="2" traits="big fixed">
    <text>Docks, cranes and magazines keep a flotilla at sea.</text>
    <sites approach="1" center="3"/>
    <bandits approach="1" center="2"/>
  </target>
  <target id="supply-depot" name="Supply Depot" origin="rulebook" number="32" picture="depot"
          hits="7" aircraft="4" vp="2" infra="1" traits="soft fixed" overkill-hits="10">
    <text>A week of food, shells and spares is stacked in the open.</text>
    <sites approach="1" center="3"/>
    <bandits center="3"/>
    <overkill title="The army captures the rest">
      <effect kind="so" amount="3"/>
    </overkill>
  </target>
  <target id="fuel-farm" name="Fuel Farm" origin="sortie" number="33" picture="fuel" hits="7"
          aircraft="4" vp="1" infra="1" traits="soft big fixed secondary" overkill-hits="10">
    <text>The tanks are full, and stand close together.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
    <overkill title="The fire spreads">
      <effect kind="vp" amount="1"/>
    </overkill>
  </target>
  <target id="pipeline-station" name="Pipeline Station" origin="sortie" number="34"
          picture="pipeline" hits="5" aircraft="3" vp="2" infra="1" traits="fixed small secondary">
    <text>These pumps send jet fuel to a dozen airfields.</text>
    <sites approach="1" center="2"/>
    <bandits center="2"/>
    <reward title="Their fighters are rationed">
      <effect kind="center-bandits" amount="-1"/>
    </reward>
  </target>
  <target id="power-station" name="Power Station" origin="sortie" number="35" picture="power-plant"
          hits="11" aircraft="5" vp="2" intel="1" infra="1" traits="big fixed">
    <text>Radars can run on generators, but railways and factories cannot.</text>
    <sites approach="1" center="3"/>
    <bandits center="3"/>
  </target>
  <target id="arms-works" name="Arms Works" origin="sortie" number="36" picture="factory" hits="17"
          aircraft="6" vp="4" loyalty="1" infra="2" traits="big fixed" overkill-hits="21">
    <text>Three shifts a day turn out shells and mend tanks.</text>
    <sites approach="1" center="3"/>
    <bandits approach="1" center="2"/>
    <overkill title="It makes the front page">
      <effect kind="loyalty" amount="1"/>
      <effect kind="xp" amount="1" who="flight"/>
    </overkill>
  </target>
  <target id="combat-air-patrol" name="Combat Air Patrol" origin="rulebook" number="37"
          picture="bomber-stream" objective="bandits" objectives="3"
          objective-bandits="b-52 avro-vulcan b-1" aircraft="4" vp="3" loyalty="2"
          traits="scramble">
    <text>Heavy bombers are on their way to our rear, with fighters around them.</text>
    <bandits approach="1" center="2"/>
    <penalty title="The bombs fall on our depots">
      <effect kind="infra" amount="-1"/>
      <effect kind="loyalty" amount="-1"/>
    </penalty>
  </target>
  <target id="fighter-sweep" name="Fighter Sweep" origin="sortie" number="38" picture="jet-fight"
          objective="bandits" objectives="2" aircraft="4" vp="1" intel="1" traits="secondary">
    <text>Their patrols have grown bold, and can be caught at the end of their fuel.</text>
    <bandits center="3"/>
  </target>
  <target id="airfield-defense" name="Airfield Defense" origin="sortie" number="39" picture="jets"
          objective="bandits" objectives="2" objective-bandits="f-111 tornado-ids jaguar"
          aircraft="4" vp="2" loyalty="1" traits="scramble">
    <text>Strike aircraft are coming in low, and it is our own runway that they want.</text>
    <bandits center="4"/>
    <rule title="Over our own field">
      <effect kind="mission-stress" amount="-1"/>
      <effect kind="rescue-roll" amount="3"/>
    </rule>
    <penalty title="A night in the shelters">
      <effect kind="stress" amount="1" who="squadron"/>
    </penalty>
  </target>
  <target id="radar-picket-aircraft" name="Radar Picket Aircraft" origin="sortie" number="40"
          picture="patrol" objective="bandits" objectives="1" objective-bandits="e-3" aircraft="4"
          vp="3" loyalty="1" intel="2" traits="improvement">
    <text>It circles far behind the line, and looks down on everything that we fly.</text>
    <bandits approach="1" center="3"/>
    <improvement title="Nowhere to hide">
      <effect kind="bandit-attack" amount="1" if="low"/>
      <effect kind="site-attack" amount="1" if="low"/>
    </improvement>
  </target>
  <target id="air-superiority" name="Air Superiority" origin="sortie" number="41"
          picture="jet-fight" objective="bandits" objectives="4" aircraft="6" vp="3" loyalty="1"
          intel="1">
    <text>The front commander wants the sky over the breakthrough, for one hour.</text>
    <sites center="1"/>
    <bandits approach="1" center="1"/>
    <rule title="Both sides feed the fight">
      <effect kind="turn-bandits" amount="1"/>
      <effect kind="turns" amount="1"/>
      <effect kind="mission-xp" amount="1"/>
    </rule>
  </target>
  <target id="nuclear-strike-inbound" name="Nuclear Strike Inbound" origin="sortie" number="42"
          picture="bombers" objective="bandits" objectives="2" objective-bandits="f-111 tornado-ids"
          aircraft="6" vp="4" loyalty="1" traits="scramble nuclear">
    <text>Intelligence is sure of what these two aircraft carry.</text>
    <bandits center="3"/>
    <rule title="Everything depends on it">
      <effect kind="mission-stress" amount="1"/>
      <effect kind="turns" amount="1"/>
    </rule>
    <penalty title="The base is gone">
      <effect kind="end-campaign"/>
    </penalty>
  </target>
  <target id="missile-boats" name="Missile Boats" origin="sortie" number="43" picture="pt-boat"
          hits="5" aircraft="3" vp="2" intel="1" traits="naval small dispersed secondary">
    <text>They dart out from among the islands, fire, and hide again.</text>
    <sites center="3"/>
    <bandits center="2"/>
  </target>
  <target id="frigate-screen" name="Frigate Screen" origin="sortie" number="44" picture="frigate"
          hits="8" objective="sites" objectives="1" objective-sites="terrier standard" aircraft="4"
          vp="2" intel="1" infra="1" traits="naval">
    <text>These escorts stand between our submarines and the open sea.</text>
    <sites center="2"/>
    <bandits center="3"/>
  </target>
  <target id="carrier-battle-group" name="Carrier Battle Group" origin="sortie" number="45"
          picture="supercarrier" hits="13" objective="sites" objectives="2"
          objective-sites="terrier standard" aircraft="8" vp="6" loyalty="2" intel="1" ops="1"
          traits="naval big hard">
    <text>Naval aviation was built for this one attack.</text>
    <sites approach="1" center="3"/>
    <bandits approach="1" center="3"/>
    <rule title="The deck keeps launching">
      <effect kind="turn-bandits" amount="1"/>
      <effect kind="mission-stress" amount="2"/>
      <effect kind="mission-xp" amount="1"/>
    </rule>
  </target>
  <target id="amphibious-group" name="Amphibious Group" origin="sortie" number="46"
          picture="landing-craft" hits="12" aircraft="6" vp="4" loyalty="1" infra="1"
          traits="naval">
    <text>A marine brigade is a few hours from the beach.</text>
    <sites approach="1" center="3"/>
    <bandits approach="1" center="2"/>
    <penalty title="They are ashore, with their missiles">
      <effect kind="center-sites" amount="2"/>
    </penalty>
  </target>
  <target id="reinforcement-convoy" name="Reinforcement Convoy" origin="sortie" number="47"
          picture="transport" hits="13" aircraft="5" vp="3" loyalty="1" infra="1" traits="naval big"
          overkill-hits="16">
    <text>A division’s heavy equipment is crossing in a handful of hulls.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
    <overkill title="Not one ship arrives">
      <effect kind="vp" amount="1"/>
      <effect kind="infra" amount="1"/>
    </overkill>
  </target>
  <target id="submarine-pens" name="Submarine Pens" origin="sortie" number="48" picture="submarine"
          hits="7" aircraft="5" vp="3" intel="1" infra="1" traits="hard fixed">
    <text>The boats rearm in tunnels cut into the rock.</text>
    <sites approach="1" center="3"/>
    <bandits center="3"/>
    <reward title="The fleet is grateful">
      <effect kind="so" amount="3"/>
    </reward>
  </target>
  <target id="coastal-fortress" name="Coastal Fortress" origin="sortie" number="49"
          picture="battery" hits="5" objective="sites" objectives="1" aircraft="4" vp="2"
          loyalty="1" infra="1" traits="hard fixed friendly-fire">
    <text>Its turrets command the channel, and our naval infantry is already at the wire.</text>
    <sites approach="1" center="2"/>
    <bandits center="2"/>
  </target>
  <target id="air-defense-depot" name="Air Defense Depot" origin="sortie" number="50"
          picture="depot" hits="10" aircraft="5" vp="2" intel="1" infra="1"
          traits="fixed improvement">
    <text>Reloads and spare radars go out from here every night.</text>
    <sites approach="1" center="3"/>
    <bandits center="3"/>
    <improvement title="The batteries are restocked">
      <effect kind="center-sites" amount="1"/>
    </improvement>
  </target>
  <target id="engineer-park" name="Engineer Park" origin="sortie" number="51" picture="trucks"
          hits="7" aircraft="4" vp="2" infra="1" traits="vehicle improvement">
    <text>Whatever we break by day, these cranes and bulldozers mend by night.</text>
    <sites approach="1" center="2"/>
    <bandits approach="1" center="1"/>
    <improvement title="Quick repairs">
      <effect kind="target-hits" amount="1"/>
    </improvement>
  </target>
  <target id="assault-river-crossing" name="Assault River Crossing" origin="sortie" number="52"
          picture="pontoon" hits="7" objective="sites" objectives="2" aircraft="5" vp="3"
          loyalty="1" infra="1" traits="soft friendly-fire">
    <text>The army crosses at dawn, whether or not the far bank has been silenced.</text>
    <sites approach="1" center="3"/>
    <bandits center="4"/>
    <penalty title="The offensive is broken">
      <effect kind="end-campaign"/>
    </penalty>
  </target>
  <target id="tank-hunters" name="Tank Hunters" origin="sortie" number="53" picture="jets"
          objective="bandits" objectives="3" objective-bandits="a-10 jaguar harrier" aircraft="4"
          vp="2" loyalty="1" infra="1" traits="secondary">
    <text>Attack aircraft are working their way down one of our columns.</text>
    <sites center="1"/>
    <bandits center="3"/>
    <rule title="Down among the trees">
      <effect kind="air-attack" amount="-1" if="high"/>
    </rule>
  </target>
</pack>
