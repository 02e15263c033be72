<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <campaign id="rabaul-1943-duel" name="Rabaul" origin="sortie" year="1943" service="navy"
            opponent="rabaul-1943-allied-duel" difficulty="standard"
            aircraft="a6m2 a6m5 d3a b5n g4m h8k"
            weapons="130lb 500lb 1100lb 1760lb torpedo drop-tank" fighters="f4f p-39 p-40 p-38 f4u"
            bombers="sbd tbf pby b-25 b-24" crews="3" reinforcement-rank="green"
            bonus-rank="average">
    <summary>
      One side holds Japan’s great southern base, and the other closes the ring around it.
    </summary>
    <text>
      By late 1943 Rabaul had a fine harbor, four working airfields and hundreds of guns. Allied
      bombers from New Guinea began heavy raids on October 12, and Marines landed on Bougainville on
      November 1. Japan sent its carrier air groups ashore to strike back, and lost most of their
      aircraft in two weeks. American carriers hit the harbor on November 5 and 11, and fighter
      sweeps followed in December. Rabaul was never invaded, but cut off and left behind.
    </text>

    <duration length="short" days="3" so="7" thresholds="14 10 7 3" reinforcements="2"/>
    <duration length="medium" days="5" so="12" thresholds="28 22 15 7" reinforcements="3"/>
    <duration length="long" days="7" so="17" thresholds="42 32 21 11" reinforcements="5"/>

    <rule title="The carrier air groups come ashore">
      <effect kind="ground-attack" amount="1" if="naval"/>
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

    <base name="Rabaul" latitude="-4.22" longitude="152.18"/>
    <landmark name="New Britain" latitude="-5.7" longitude="150.9"/>
    <landmark name="New Ireland" latitude="-3.4" longitude="152.0"/>
    <landmark name="Bougainville" latitude="-6.2" longitude="155.25"/>
    <landmark name="Choiseul" latitude="-7.0" longitude="156.95"/>
    <landmark name="New Georgia" latitude="-8.2" longitude="157.6"/>
    <landmark name="Solomon Sea" latitude="-7.6" longitude="153.2"/>

    <zone reach="200" stress="1">
      <place target="airfield-defense-low" name="Vunakanau" latitude="-4.33" longitude="152.13"/>
      <place target="airfield-defense-high" name="Lakunai" latitude="-4.22" longitude="152.19"/>
      <place target="fighter-sweep" name="Rabaul" latitude="-4.3" longitude="152.35"/>
      <place target="returning-strike" name="Cape St. George" latitude="-5.1" longitude="153.0"/>
      <place target="snooper" name="New Ireland" latitude="-3.4" longitude="152.5"/>
      <place target="destroyer-division" name="Cape St. George" latitude="-5.4" longitude="153.5"/>
    </zone>

    <zone reach="520" stress="2">
      <place target="medium-dogfight" name="Buka" latitude="-5.42" longitude="154.67"/>
      <place target="coastwatcher-post" name="Bougainville" latitude="-5.6" longitude="154.85"/>
      <place target="invasion-forces" name="Empress Augusta Bay" latitude="-6.35"
             longitude="155.0"/>
      <place target="light-cruiser" name="Empress Augusta Bay" latitude="-6.6" longitude="154.6"/>
      <place target="ground-support" name="Cape Torokina" latitude="-6.2" longitude="155.08"/>
      <place target="small-airstrip" name="Cape Torokina" latitude="-6.25" longitude="155.05"/>
      <place target="beached-landing-ships" name="Cape Torokina" latitude="-6.26"
             longitude="155.02"/>
      <place target="large-dogfight" name="Bougainville" latitude="-6.2" longitude="155.25"/>
      <place target="fleet-carrier" name="Solomon Sea" latitude="-6.3" longitude="153.9"/>
      <place target="light-carrier" name="Solomon Sea" latitude="-7.2" longitude="154.0"/>
      <place target="hostile-force" name="Arawe" latitude="-6.15" longitude="149.03"/>
    </zone>

    <zone reach="800" stress="3" xp="1">
      <place target="troop-transports" name="South of the Treasury Islands" latitude="-7.65"
             longitude="155.65"/>
      <place target="airplane-park" name="Barakoma, Vella Lavella" latitude="-7.91"
             longitude="156.7"/>
      <place target="major-airfield" name="Munda Point" latitude="-8.32" longitude="157.25"/>
      <place target="pt-boats" name="Rendova Harbor" latitude="-8.43" longitude="157.33"/>
    </zone>
  </campaign>

  <campaign id="rabaul-1943-allied-duel" name="Rabaul" origin="sortie" year="1943" service="allied"
            difficulty="standard" aircraft="p-39 p-38 f4u f6f sbd tbf b-25"
            weapons="130lb 500lb 1000lb 2000lb mark-13 drop-tank parafrags"
            fighters="a6m2 a6m5 ki-43" bombers="d3a b5n g4m h8k" crews="3"
            reinforcement-rank="green" bonus-rank="average">
    <text>
      By late 1943 Rabaul had a fine harbor, four working airfields and hundreds of guns. Allied
      bombers from New Guinea began heavy raids on October 12, and Marines landed on Bougainville on
      November 1. Japan sent its carrier air groups ashore to strike back, and lost most of their
      aircraft in two weeks. American carriers hit the harbor on November 5 and 11, and fighter
      sweeps followed in December. Rabaul was never invaded, but cut off and left behind.
    </text>

    <duration length="short" days="3" so="11" thresholds="14 10 7 3" reinforcements="2"/>
    <duration length="medium" days="5" so="20" thresholds="28 22 15 7" reinforcements="4"/>
    <duration length="long" days="7" so="30" thresholds="42 32 21 11" reinforcements="6"/>

    <rule title="Low and fast, into a ring of guns">
      <effect kind="ground-attack" amount="1" if="low bombs"/>
      <effect kind="site-attack" amount="1"/>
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

    <base name="Munda Point" latitude="-8.32" longitude="157.25"/>
    <landmark name="New Britain" latitude="-5.7" longitude="150.9"/>
    <landmark name="New Ireland" latitude="-3.4" longitude="152.0"/>
    <landmark name="Bougainville" latitude="-6.2" longitude="155.25"/>
    <landmark name="Choiseul" latitude="-7.0" longitude="156.95"/>
    <landmark name="New Georgia" latitude="-8.2" longitude="157.6"/>
    <landmark name="Solomon Sea" latitude="-7.6" longitude="153.2"/>

    <zone reach="360" stress="1">
      <place target="allied-barges" name="Choiseul" latitude="-7.0" longitude="156.4"/>
      <place target="allied-recon-force" name="Choiseul" latitude="-6.85" longitude="156.6"/>
      <place target="allied-snooper" name="Over the Shortlands" latitude="-7.1" longitude="155.5"/>
      <place target="allied-airstrip" name="Ballale" latitude="-6.99" longitude="155.88"/>
      <place target="allied-command-post" name="Buin" latitude="-6.73" longitude="155.69"/>
      <place target="small-dogfight" name="Over Kahili" latitude="-6.62" longitude="155.95"/>
      <place target="allied-landing-support" name="Cape Torokina" latitude="-6.25"
             longitude="155.05"/>
      <place target="allied-close-air-support" name="Cape Torokina" latitude="-6.2"
             longitude="155.08"/>
      <place target="allied-enemy-troops" name="Bougainville" latitude="-6.2" longitude="155.25"/>
      <place target="allied-betty-raid" name="Empress Augusta Bay" latitude="-6.35"
             longitude="155.0"/>
    </zone>

    <zone reach="650" stress="2">
      <place target="allied-airstrip-hidden" name="Buka" latitude="-5.42" longitude="154.67"/>
      <place target="allied-carrier-defense-high" name="Solomon Sea" latitude="-6.3"
             longitude="153.9"/>
      <place target="allied-carrier-defense-low" name="Solomon Sea" latitude="-6.5"
             longitude="154.1"/>
      <place target="allied-tokyo-express" name="Cape St. George" latitude="-5.1"
             longitude="153.2"/>
      <place target="medium-dogfight" name="Cape St. George" latitude="-4.85" longitude="152.9"/>
    </zone>

    <zone reach="800" stress="3" xp="1">
      <place target="large-dogfight" name="Rabaul" latitude="-4.3" longitude="152.35"/>
      <place target="allied-airfield" name="Lakunai" latitude="-4.22" longitude="152.19"/>
      <place target="allied-major-airfield" name="Vunakanau" latitude="-4.33" longitude="152.13"/>
      <place target="allied-headquarters" name="Rabaul" latitude="-4.2" longitude="152.17"/>
      <place target="allied-tunnels" name="Rabaul" latitude="-4.28" longitude="152.15"/>
      <place target="heavy-cruiser" name="Simpson Harbor" latitude="-4.24" longitude="152.17"/>
      <place target="harbor" name="Simpson Harbor" latitude="-4.21" longitude="152.16"/>
    </zone>
  </campaign>
</pack>
