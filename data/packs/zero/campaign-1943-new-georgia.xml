<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <campaign id="new-georgia-1943" name="New Georgia" origin="rulebook" year="1943" service="navy"
            difficulty="standard" aircraft="a6m2 a6m5 d3a b5n g3m g4m h8k"
            weapons="130lb 500lb 1100lb 1760lb torpedo drop-tank" fighters="f4f p-39 p-40 p-38 f4u"
            bombers="sbd tbf pby b-25 b-24" crews="2" reinforcement-rank="green"
            bonus-rank="average">
    <summary>
      Wear down an island-hopping invasion from jungle airstrips, with too few mechanics and no
      relief.
    </summary>
    <text>
      On June 30, 1943, American troops landed on Rendova to take the Japanese airfield at Munda
      Point on New Georgia. Navy air groups from Rabaul and Buin struck at the beaches and shipping
      again and again, and met Corsairs, Lightnings and Warhawks from Guadalcanal and the Russells.
      Munda fell on August 5, after five weeks of jungle fighting. By October Japan had left the
      central Solomons, and many of its most experienced airmen were dead.
    </text>

    <duration length="short" days="3" so="10" thresholds="16 12 8 4" reinforcements="2"/>
    <duration length="medium" days="5" so="18" thresholds="29 23 15 8" reinforcements="3"/>
    <duration length="long" days="8" so="26" thresholds="49 40 27 13" reinforcements="5"/>

    <rule title="Mud, rust and hard lessons">
      <effect kind="pre-flight" amount="-1"/>
      <effect kind="mission-xp" amount="1" if="target-destroyed"/>
    </rule>

    <recon draws="2"/>
    <recon draws="2"/>
    <recon draws="3"/>
    <recon draws="3"/>
    <recon draws="3"/>
    <recon draws="4"/>
    <recon draws="4"/>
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
    <intel title="Their weak points are known">
      <effect kind="sites" amount="-1"/>
      <effect kind="bandits" amount="-1"/>
      <effect kind="target-hits" amount="-1"/>
    </intel>

    <base name="Buin" latitude="-6.73" longitude="155.69"/>
    <landmark name="Bougainville" latitude="-6.2" longitude="155.25"/>
    <landmark name="Choiseul" latitude="-7.0" longitude="156.95"/>
    <landmark name="New Georgia" latitude="-8.2" longitude="157.6"/>
    <landmark name="Santa Isabel" latitude="-7.95" longitude="159.05"/>
    <landmark name="Russell Islands" latitude="-9.05" longitude="159.17"/>
    <landmark name="Guadalcanal" latitude="-9.65" longitude="160.15"/>

    <zone reach="160" stress="1">
      <place target="airfield-defense-high" name="Over Kahili" latitude="-6.62" longitude="155.95"/>
      <place target="airfield-defense-low" name="Over Ballale" latitude="-7.0" longitude="155.88"/>
      <place target="fighter-sweep" name="Over the Shortlands" latitude="-7.1" longitude="155.5"/>
      <place target="coastwatcher-post" name="Choiseul" latitude="-6.85" longitude="156.6"/>
      <place target="snooper" name="South of the Treasury Islands" latitude="-7.65"
             longitude="155.65"/>
      <place target="returning-strike" name="The Slot" latitude="-7.3" longitude="156.4"/>
    </zone>

    <zone reach="330" stress="2">
      <place target="small-airstrip" name="Barakoma, Vella Lavella" latitude="-7.91"
             longitude="156.7"/>
      <place target="destroyer-division" name="Vella Gulf" latitude="-7.62" longitude="156.95"/>
      <place target="light-cruiser" name="Kula Gulf" latitude="-7.87" longitude="157.33"/>
      <place target="hostile-force" name="Rice Anchorage" latitude="-8.1" longitude="157.4"/>
      <place target="ground-support" name="Munda Point" latitude="-8.32" longitude="157.25"/>
      <place target="pt-boats" name="Rendova Harbor" latitude="-8.43" longitude="157.33"/>
      <place target="invasion-forces" name="Blanche Channel" latitude="-8.65" longitude="157.62"/>
      <place target="heavy-artillery" name="Kokorana Island" latitude="-8.41" longitude="157.3"/>
      <place target="pontoon-bridge" name="Barike River" latitude="-8.3" longitude="157.31"/>
      <place target="medium-dogfight" name="West of Rendova" latitude="-8.55" longitude="156.85"/>
      <place target="strafing-run" name="Viru Harbor" latitude="-8.49" longitude="157.73"/>
      <place target="airplane-park" name="Segi Point" latitude="-8.57" longitude="157.88"/>
      <place target="large-dogfight" name="Over the Slot" latitude="-8.0" longitude="158.15"/>
    </zone>

    <zone reach="620" stress="3" xp="1">
      <place target="beached-landing-ships" name="Wickham Anchorage" latitude="-8.76"
             longitude="158.07"/>
      <place target="troop-transports" name="South of Vangunu" latitude="-9.15" longitude="158.3"/>
      <place target="radar-station" name="Pavuvu" latitude="-9.05" longitude="159.1"/>
      <place target="ammo-dump" name="Banika" latitude="-9.1" longitude="159.22"/>
      <place target="supply-ships" name="Off Cape Esperance" latitude="-9.17" longitude="159.65"/>
      <place target="harbor" name="Tulagi" latitude="-9.1" longitude="160.15"/>
      <place target="major-airfield" name="Henderson Field" latitude="-9.43" longitude="160.05"/>
      <place target="assembly-area" name="Tetere, Guadalcanal" latitude="-9.45" longitude="160.3"/>
    </zone>
  </campaign>
</pack>
