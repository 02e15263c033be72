<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <campaign id="okinawa-1945" name="Okinawa" origin="sortie" year="1945" service="navy"
            difficulty="expert" aircraft="a6m5 j2m n1kj d3a b6n g4m h8k"
            weapons="130lb 500lb 1100lb 1760lb torpedo drop-tank ohka" fighters="f4f f6f f4u"
            bombers="tbf pby b-25 b-24" crews="2" reinforcement-rank="newbie" bonus-rank="green"
            kamikaze="true" spirited="true">
    <summary>
      Slip small flights under the radar and through a ring of picket ships, on the last of the
      fuel.
    </summary>
    <text>
      American troops landed on Okinawa on April 1, 1945. From Kyushu and Formosa, Japan answered
      with ten massed kamikaze attacks, called Kikusui, which fell hardest on the radar picket
      destroyers. The American Navy lost more than 30 ships and nearly 5,000 dead, but no fleet
      carrier was sunk. The island fell in June. Some 200,000 people had died there, a great many of
      them Okinawan civilians.
    </text>

    <duration length="short" days="3" so="14" thresholds="22 19 13 6" reinforcements="5"/>
    <duration length="medium" days="6" so="24" thresholds="38 31 21 10" reinforcements="9"/>
    <duration length="long" days="9" so="34" thresholds="62 53 35 18" reinforcements="11"/>

    <rule title="Under the radar, on the last of the fuel">
      <effect kind="aircraft-limit" amount="-1"/>
      <effect kind="site-attack" amount="2" if="high"/>
      <effect kind="bandit-attack" amount="2" if="high"/>
      <effect kind="center-bandits" amount="3"/>
      <effect kind="center-sites" amount="1" if="naval"/>
      <effect kind="max-spirit" amount="1"/>
    </rule>
    <start title="Volunteers step forward">
      <effect kind="reinforcements" amount="1"/>
    </start>

    <recon draws="2"/>
    <recon draws="2"/>
    <recon draws="3"/>
    <recon draws="3"/>
    <recon draws="3"/>
    <recon draws="4"/>
    <intel title="Radar sees everything">
      <effect kind="bandits" amount="1"/>
      <effect kind="sites" amount="1"/>
    </intel>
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

    <base name="Kanoya" latitude="31.37" longitude="130.84"/>
    <landmark name="Kyushu" latitude="32.5" longitude="131.0"/>
    <landmark name="Amami Oshima" latitude="28.3" longitude="129.4"/>
    <landmark name="Okinawa" latitude="26.5" longitude="127.95"/>
    <landmark name="Sakishima Islands" latitude="24.5" longitude="124.5"/>
    <landmark name="East China Sea" latitude="29.5" longitude="125.8"/>

    <zone reach="400" stress="1">
      <place target="fighter-sweep" name="Kanoya" latitude="31.5" longitude="130.6"/>
      <place target="submarine" name="Bungo Channel" latitude="32.5" longitude="132.3"/>
      <place target="snooper" name="Yakushima" latitude="30.3" longitude="130.2"/>
      <place target="medium-dogfight" name="Kikai" latitude="28.32" longitude="129.97"/>
      <place target="large-dogfight" name="Amami Oshima" latitude="28.5" longitude="129.1"/>
    </zone>

    <zone reach="700" stress="2">
      <place target="picket-station" name="Picket Station 1" latitude="27.3" longitude="127.85"/>
      <place target="picket-destroyer" name="Picket Station 14" latitude="27.35" longitude="127.1"/>
      <place target="destroyer-division" name="Okinoerabu" latitude="27.3" longitude="128.9"/>
      <place target="fleet-carrier" name="Task Force 58" latitude="26.6" longitude="130.3"/>
      <place target="light-carrier" name="Task Group 58.1" latitude="27.3" longitude="130.8"/>
      <place target="radar-station" name="Cape Hedo" latitude="26.87" longitude="128.26"/>
      <place target="small-airstrip" name="Ie Shima" latitude="26.72" longitude="127.79"/>
      <place target="airplane-park" name="Yontan" latitude="26.39" longitude="127.74"/>
      <place target="major-airfield" name="Kadena" latitude="26.35" longitude="127.77"/>
      <place target="troop-transports" name="Hagushi" latitude="26.36" longitude="127.66"/>
      <place target="ground-support" name="Shuri" latitude="26.22" longitude="127.72"/>
      <place target="battleship" name="Nakagusuku Bay" latitude="26.22" longitude="127.9"/>
      <place target="repair-anchorage" name="Kerama Islands" latitude="26.19" longitude="127.33"/>
      <place target="supply-ships" name="Kerama Islands" latitude="26.1" longitude="127.2"/>
      <place target="escort-carrier" name="Philippine Sea" latitude="25.4" longitude="128.6"/>
    </zone>

    <zone reach="1100" stress="3" xp="1">
      <place target="armored-carrier" name="Sakishima Islands" latitude="23.6" longitude="125.6"/>
      <place target="fleet-oiler" name="Philippine Sea" latitude="23.8" longitude="131.0"/>
    </zone>
  </campaign>
</pack>
