<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <campaign id="marianas-1944-duel" name="Marianas" origin="sortie" year="1944" service="navy"
            opponent="marianas-1944-allied-duel" difficulty="standard"
            aircraft="a6m2 a6m5 j2m d3a b5n b6n g4m"
            weapons="130lb 500lb 1100lb 1760lb torpedo drop-tank" fighters="f4f f6f"
            bombers="sbd tbf pby b-24" crews="3" reinforcement-rank="newbie" bonus-rank="green">
    <summary>Japan stakes its rebuilt air arm against the fast carriers off Saipan.</summary>
    <text>
      American troops landed on Saipan on June 15, 1944, to win bases from which bombers could reach
      Tokyo. Japan answered with nine carriers and the aircraft of its island fields. On June 19
      radar-directed Hellcats broke up four raids, and submarines sank Taiho and Shokaku. Next
      evening an American strike at extreme range sank Hiyo, and flew home in the dark. Saipan fell
      on July 9, and Tinian and Guam in August.
    </text>

    <duration length="short" days="3" so="9" thresholds="13 9 6 3" reinforcements="3"/>
    <duration length="medium" days="5" so="15" thresholds="29 23 15 8" reinforcements="5"/>
    <duration length="long" days="7" so="21" thresholds="46 38 25 13" reinforcements="7"/>

    <rule title="From island to island, into the Hellcats">
      <effect kind="mission-stress" amount="-1"/>
      <effect kind="bandit-maneuver" amount="1"/>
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

    <base name="Guam" latitude="13.44" longitude="144.64"/>
    <landmark name="Saipan" latitude="15.19" longitude="145.75"/>
    <landmark name="Rota" latitude="14.15" longitude="145.2"/>
    <landmark name="Guam" latitude="13.45" longitude="144.78"/>
    <landmark name="Pagan" latitude="18.13" longitude="145.79"/>
    <landmark name="Philippine Sea" latitude="16.5" longitude="140.0"/>

    <zone reach="150" stress="1">
      <place target="fighter-sweep" name="Orote Peninsula" latitude="13.44" longitude="144.6"/>
      <place target="airfield-defense-high" name="Guam" latitude="13.48" longitude="144.8"/>
      <place target="medium-dogfight" name="Rota" latitude="14.15" longitude="145.2"/>
      <place target="returning-strike" name="Guam" latitude="13.9" longitude="144.0"/>
      <place target="submarine" name="Philippine Sea" latitude="12.7" longitude="144.0"/>
      <place target="hostile-force" name="Agat" latitude="13.38" longitude="144.66"/>
    </zone>

    <zone reach="350" stress="2">
      <place target="small-dogfight" name="Tinian" latitude="15.0" longitude="145.63"/>
      <place target="invasion-forces" name="Charan Kanoa" latitude="15.15" longitude="145.65"/>
      <place target="beached-landing-ships" name="Charan Kanoa" latitude="15.15" longitude="145.7"/>
      <place target="ground-support" name="Mount Tapochau" latitude="15.19" longitude="145.74"/>
      <place target="airplane-park" name="Aslito Field" latitude="15.12" longitude="145.73"/>
      <place target="heavy-artillery" name="Saipan" latitude="15.13" longitude="145.7"/>
      <place target="command-ship" name="Saipan" latitude="15.22" longitude="145.6"/>
      <place target="troop-transports" name="East of Saipan" latitude="15.3" longitude="146.7"/>
      <place target="escort-carrier" name="East of Saipan" latitude="14.9" longitude="146.5"/>
      <place target="picket-destroyer" name="Task Force 58" latitude="14.3" longitude="142.4"/>
      <place target="battleship" name="Task Force 58" latitude="14.5" longitude="142.8"/>
      <place target="fleet-carrier" name="Task Force 58" latitude="14.7" longitude="143.3"/>
      <place target="light-carrier" name="Task Force 58" latitude="15.1" longitude="143.2"/>
    </zone>

    <zone reach="700" stress="3" xp="1">
      <place target="large-dogfight" name="Philippine Sea" latitude="14.8" longitude="141.3"/>
      <place target="fleet-oiler" name="East of Saipan" latitude="15.5" longitude="148.2"/>
      <place target="carrier-defense-low" name="Mobile Fleet" latitude="15.2" longitude="138.8"/>
    </zone>
  </campaign>

  <campaign id="marianas-1944-allied-duel" name="Marianas" origin="sortie" year="1944"
            service="allied" difficulty="standard" aircraft="f4f f6f sbd tbf"
            weapons="130lb 500lb 1000lb 2000lb mark-13 drop-tank rockets" fighters="a6m2 a6m5"
            bombers="d3a b5n b6n g4m h8k" crews="3" reinforcement-rank="green" bonus-rank="average">
    <text>
      American troops landed on Saipan on June 15, 1944, to win bases from which bombers could reach
      Tokyo. Japan answered with nine carriers and the aircraft of its island fields. On June 19
      radar-directed Hellcats broke up four raids, and submarines sank Taiho and Shokaku. Next
      evening an American strike at extreme range sank Hiyo, and flew home in the dark. Saipan fell
      on July 9, and Tinian and Guam in August.
    </text>

    <duration length="short" days="3" so="8" thresholds="13 9 6 3" reinforcements="2"/>
    <duration length="medium" days="5" so="16" thresholds="29 23 15 8" reinforcements="4"/>
    <duration length="long" days="7" so="23" thresholds="46 38 25 13" reinforcements="6"/>

    <rule title="A turkey shoot, and a long way home">
      <effect kind="air-attack" amount="1"/>
      <effect kind="mission-stress" amount="1" if="naval"/>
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

    <base name="Task Force 58" latitude="14.7" longitude="143.3"/>
    <landmark name="Saipan" latitude="15.19" longitude="145.75"/>
    <landmark name="Rota" latitude="14.15" longitude="145.2"/>
    <landmark name="Guam" latitude="13.45" longitude="144.78"/>
    <landmark name="Pagan" latitude="18.13" longitude="145.79"/>
    <landmark name="Philippine Sea" latitude="16.5" longitude="140.0"/>

    <zone reach="180" stress="1">
      <place target="allied-carrier-defense-high" name="Task Force 58" latitude="14.8"
             longitude="142.5"/>
      <place target="allied-carrier-defense-low" name="Task Force 58" latitude="14.3"
             longitude="142.7"/>
      <place target="allied-snooper" name="Philippine Sea" latitude="15.7" longitude="142.8"/>
      <place target="large-dogfight" name="Guam" latitude="13.9" longitude="144.2"/>
    </zone>

    <zone reach="400" stress="2">
      <place target="allied-major-airfield" name="Orote Peninsula" latitude="13.44"
             longitude="144.64"/>
      <place target="allied-fortress" name="Orote Peninsula" latitude="13.435" longitude="144.63"/>
      <place target="allied-landing-support" name="Agat" latitude="13.38" longitude="144.66"/>
      <place target="allied-airstrip" name="Rota" latitude="14.17" longitude="145.24"/>
      <place target="allied-landing-support-major" name="Charan Kanoa" latitude="15.15"
             longitude="145.7"/>
      <place target="allied-airfield" name="Aslito Field" latitude="15.12" longitude="145.73"/>
      <place target="allied-tunnels-guns" name="Mount Tapochau" latitude="15.19"
             longitude="145.74"/>
      <place target="allied-close-air-support" name="Mount Tapochau" latitude="15.18"
             longitude="145.76"/>
      <place target="allied-tunnels" name="Saipan" latitude="15.27" longitude="145.81"/>
      <place target="allied-assault-troops" name="Saipan" latitude="15.21" longitude="145.72"/>
      <place target="allied-headquarters" name="Tinian" latitude="15.07" longitude="145.63"/>
      <place target="allied-close-air-support-guns" name="Tinian" latitude="14.97"
             longitude="145.62"/>
      <place target="allied-barges" name="Rota" latitude="14.3" longitude="145.3"/>
    </zone>

    <zone reach="700" stress="3" xp="1">
      <place target="allied-outpost" name="Pagan" latitude="18.13" longitude="145.79"/>
      <place target="fleet-carrier" name="Mobile Fleet" latitude="15.5" longitude="138.3"/>
      <place target="light-carrier" name="Mobile Fleet" latitude="15.0" longitude="138.6"/>
      <place target="allied-super-battleship" name="Mobile Fleet" latitude="14.6"
             longitude="138.7"/>
      <place target="fleet-oiler" name="Philippine Sea" latitude="14.2" longitude="139.3"/>
    </zone>
  </campaign>
</pack>
