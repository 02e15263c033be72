<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <campaign id="baltic-watch-1972" name="Baltic Watch" origin="sortie" year="1972"
            difficulty="introductory" losses="negligible" interceptor="true"
            aircraft="yak-28p su-15 mig-25p mig-21pfm mig-21sm mig-23m tu-126 p-35 p-14"
            weapons="r-3s r-98 r-13m r-40 r-23" special-weapons="r-23" special-price="1"
            assets="picket-ship mig-23-sweep"
            threats="bogey-f-100 bogey-f-104g bogey-f-5 bogey-f-4 bogey-lightning bogey-draken
                     bogey-blank">
    <summary>
      Interceptors: find out who is off the coast and see them away, without starting a war.
    </summary>
    <text>
      Through the years of détente, Western aircraft flew along the Baltic coast almost daily to
      listen to Soviet radars, and the Air Defense Forces went up to look them over. Both sides
      remembered the aircraft that had been shot down there in the 1950s. The routine is history;
      the incidents in this campaign, and the crisis into which they can grow, are a what-if.
    </text>

    <duration length="short" days="4" so="3" thresholds="19 14 9 5"/>
    <duration length="medium" days="7" so="12" thresholds="33 26 17 9"/>
    <duration length="long" days="10" so="15" thresholds="47 38 25 13"/>

    <rule title="Home waters, and a routine that both sides know">
      <effect kind="rescue-roll" amount="2"/>
      <effect kind="bandit-attack" amount="-1"/>
      <effect kind="center-bandits" amount="1"/>
    </rule>

    <loyalty title="Last Turn" draws="1" last-turn="true"/>
    <loyalty title="Under investigation" draws="2"/>
    <loyalty title="Out of favor" draws="2"/>
    <loyalty title="Start" draws="3" start="true"/>
    <loyalty title="Noticed in Moscow" draws="3"/>
    <loyalty title="Noticed in Moscow" draws="3"/>
    <loyalty title="Noticed in Moscow" draws="3"/>
    <loyalty title="Trusted" draws="4"/>
    <loyalty title="Trusted" draws="4"/>
    <loyalty title="Pilots of the first class" draws="4">
      <effect kind="cool" amount="1"/>
    </loyalty>

    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="Their routes are known">
      <effect kind="bandits" amount="-1"/>
    </intel>
    <intel title="We read their flight plans">
      <effect kind="bandits" amount="-1"/>
      <effect kind="intercept" amount="1"/>
    </intel>

    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="Their crews are tiring">
      <effect kind="objectives" amount="-1"/>
    </infra>

    <ops title="Routine" condition="white" order="identify" identify="5" escort="7"/>
    <ops title="More flights than usual" condition="white" order="identify" identify="6"
         escort="7"/>
    <ops title="Orders to see them off" condition="white" order="escort" identify="3" escort="6"/>
    <ops title="Notes of protest" condition="yellow" order="escort" identify="5" escort="8"/>
    <ops title="Wingtip to wingtip" condition="yellow" order="escort" identify="5" escort="8"
         range="0"/>
    <ops title="Weapons free" condition="red" order="attack" identify="5" escort="8" range="1"/>
    <ops title="Open fighting" condition="red" order="attack" identify="5" escort="8" range="2">
      <effect kind="mission-vp" amount="1"/>
    </ops>
    <ops title="War in Europe" condition="red" order="attack" identify="5" escort="8" range="2"
         lost="true"/>

    <base name="Vaiņode" latitude="56.41" longitude="21.89"/>
    <landmark name="Riga" latitude="56.95" longitude="24.11"/>
    <landmark name="Stockholm" latitude="59.33" longitude="18.07"/>
    <landmark name="Gotland" latitude="57.50" longitude="18.55"/>
    <landmark name="Kaliningrad" latitude="54.71" longitude="20.51"/>
    <landmark name="Tallinn" latitude="59.44" longitude="24.75"/>
    <landmark name="Bornholm" latitude="55.13" longitude="14.92"/>

    <zone reach="170" stress="1">
      <place target="ferret-flight" name="Off Liepāja" latitude="56.55" longitude="20.40"/>
      <place target="photo-run" name="Liepāja harbor" latitude="56.53" longitude="20.95"/>
      <place target="border-violation" name="Off Palanga" latitude="55.92" longitude="20.80"/>
      <place target="ministers-inspection" name="Off Ventspils" latitude="57.42" longitude="21.20"/>
      <place target="maritime-patrol" name="Off Klaipėda" latitude="55.65" longitude="20.20"/>
      <place target="night-alert" name="Irbe Strait" latitude="57.75" longitude="21.90"/>
      <place target="low-level-penetration" name="Curonian Spit" latitude="55.30"
             longitude="20.85"/>
      <place target="fighter-probe" name="West of Pāvilosta" latitude="56.95" longitude="19.90"/>
    </zone>

    <zone reach="330" stress="1" weight-penalty="1">
      <place target="barrier-cap" name="East of Gotland" latitude="57.50" longitude="19.60"/>
      <place target="high-altitude-intruder" name="Over Saaremaa" latitude="58.40" longitude="22.50"
             stress="1"/>
      <place target="shadowing-the-fleet" name="Gulf of Gdańsk" latitude="54.70" longitude="19.20"/>
      <place target="submarine-hunt" name="Off Baltiysk" latitude="54.95" longitude="19.55"/>
      <place target="escorted-reconnaissance" name="Hoburg Bank" latitude="56.60"
             longitude="18.40"/>
      <place target="stand-off-jammer" name="Off Hiiumaa" latitude="59.00" longitude="21.60"/>
      <place target="mach-3-overflight" name="North of Gotland" latitude="58.50" longitude="19.90"
             stress="1"/>
      <place target="standing-patrol" name="South of Öland" latitude="55.90" longitude="17.20"/>
      <place target="bomber-probe" name="Off Łeba" latitude="55.20" longitude="17.60"/>
    </zone>

    <zone reach="520" stress="2" weight-penalty="1" xp="1" no-gci="true" barred="mig-21pfm">
      <place target="missile-test-observer" name="Gulf of Finland" latitude="59.75"
             longitude="24.30"/>
      <place target="sampling-flight" name="South of Åland" latitude="59.55" longitude="20.00"/>
      <place target="air-defense-exercise" name="East of Bornholm" latitude="55.20"
             longitude="15.80"/>
      <place target="bomber-stream" name="Hanö Bay" latitude="55.75" longitude="15.00"/>
    </zone>
  </campaign>
</pack>
