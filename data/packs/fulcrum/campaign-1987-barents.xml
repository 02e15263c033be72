<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <campaign id="barents-1987" name="Barents Shield" origin="sortie" year="1987" difficulty="skilled"
            losses="moderate" interceptor="true"
            aircraft="su-15 mig-23m mig-23ml mig-25pd mig-31 su-27 a-50 p-14 st-68 mr-600"
            weapons="r-60 r-98 r-23 r-24 r-40 r-27 r-33 r-27p r-73 r-27t r-27e r-27et r-27ep
                     ecm-pod" special-weapons="r-73 r-27t r-27e r-27et r-27ep ecm-pod"
            special-price="1" assets="picket-ship mig-23-sweep"
            threats="bogey-f-5 bogey-f-4 bogey-blank bogey-f-14 bogey-f-15 bogey-f-16 bogey-f-18
                     bogey-tornado-f3">
    <summary>
      Interceptors: guard the Arctic approaches, in a crisis that is close to shooting.
    </summary>
    <text>
      The shortest way from America to Moscow lies over the Arctic, so the newest interceptors went
      to the Kola Peninsula. They met Western aircraft over the Barents Sea week after week, and in
      September 1987 an Su-27 struck the propeller of a Norwegian Orion that it was crowding. Both
      landed safely, and the matter ended in diplomacy. This campaign is a what-if, in which it does
      not.
    </text>

    <duration length="short" days="4" so="24" thresholds="18 11 7 4"/>
    <duration length="medium" days="7" so="38" thresholds="34 26 17 9"/>
    <duration length="long" days="10" so="52" thresholds="50 42 28 14"/>

    <rule title="Look-down radars over an icy sea">
      <effect kind="air-attack" amount="1" if="missiles high"/>
      <effect kind="center-bandits" amount="2"/>
      <effect kind="bandit-attack" amount="1"/>
      <effect kind="rescue-roll" amount="-2"/>
    </rule>
    <start title="The collision">
      <effect kind="ops" amount="2"/>
    </start>

    <loyalty title="Last Turn" draws="1" last-turn="true"/>
    <loyalty title="Under investigation" draws="2"/>
    <loyalty title="Out of favor" draws="2"/>
    <loyalty title="Start" draws="3" start="true"/>
    <loyalty title="Noticed in Moscow" draws="3"/>
    <loyalty title="Noticed in Moscow" draws="3"/>
    <loyalty title="Noticed in Moscow" draws="3"/>
    <loyalty title="Trusted" draws="4"/>
    <loyalty title="Trusted" draws="4"/>
    <loyalty title="Guardians of the North" draws="4">
      <effect kind="max-awareness" amount="1"/>
    </loyalty>

    <intel title="Their fighters are ready">
      <effect kind="bandits" amount="1"/>
    </intel>
    <intel title="Their fighters are ready">
      <effect kind="bandits" amount="1"/>
    </intel>
    <intel title="Their fighters are ready">
      <effect kind="bandits" amount="1"/>
    </intel>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="Their routes are known">
      <effect kind="bandits" amount="-1"/>
    </intel>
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

    <ops title="An uneasy calm" condition="white" order="identify" identify="5" escort="7"/>
    <ops title="Protests are exchanged" condition="yellow" order="escort" identify="5" escort="8"/>
    <ops title="Neither side gives way" condition="yellow" order="escort" identify="5" escort="8"
         range="0"/>
    <ops title="The first missile" condition="red" order="attack" identify="5" escort="8"
         range="1"/>
    <ops title="Air war over the ice" condition="red" order="attack" identify="6" escort="9"
         range="2"/>
    <ops title="The carriers close in" condition="red" order="attack" identify="6" escort="9"
         range="2">
      <effect kind="bandits" amount="1"/>
    </ops>
    <ops title="The bombers leave their orbits" condition="red" order="attack" identify="6"
         escort="9" range="3">
      <effect kind="bandits" amount="1"/>
      <effect kind="mission-vp" amount="1"/>
    </ops>
    <ops title="Every runway is a target" condition="red" order="attack" identify="6" escort="9"
         range="3">
      <effect kind="bandits" amount="2"/>
      <effect kind="mission-vp" amount="1"/>
      <effect kind="mission-stress" amount="1"/>
    </ops>
    <ops title="Global thermonuclear war" condition="red" order="attack" identify="6" escort="9"
         range="3" lost="true"/>

    <base name="Monchegorsk" latitude="67.99" longitude="33.02"/>
    <landmark name="Murmansk" latitude="68.97" longitude="33.08"/>
    <landmark name="North Cape" latitude="71.17" longitude="25.78"/>
    <landmark name="Arkhangelsk" latitude="64.54" longitude="40.54"/>
    <landmark name="Novaya Zemlya" latitude="72.00" longitude="54.00"/>
    <landmark name="Bear Island" latitude="74.44" longitude="19.05"/>
    <landmark name="Kolguyev" latitude="69.10" longitude="49.20"/>

    <zone reach="330" stress="1">
      <place target="border-violation" name="Pasvik valley" latitude="69.30" longitude="29.50"/>
      <place target="photo-run" name="Severomorsk" latitude="69.08" longitude="33.42"/>
      <place target="ministers-inspection" name="Rybachy Peninsula" latitude="69.75"
             longitude="32.60"/>
      <place target="ferret-flight" name="Off Kildin Island" latitude="69.75" longitude="34.80"/>
      <place target="low-level-penetration" name="Over Kandalaksha" latitude="67.15"
             longitude="32.40"/>
      <place target="maritime-patrol" name="Off Teriberka" latitude="69.70" longitude="36.50"/>
      <place target="fighter-probe" name="Off Vardø" latitude="70.45" longitude="32.00"/>
      <place target="submarine-hunt" name="Off Gremikha" latitude="68.45" longitude="39.90"/>
    </zone>

    <zone reach="620" stress="1" weight-penalty="1">
      <place target="mach-3-overflight" name="Along the Murman Coast" latitude="70.70"
             longitude="36.50" stress="1"/>
      <place target="barrier-cap" name="North of Varanger" latitude="71.50" longitude="31.00"/>
      <place target="airborne-radar-orbit" name="Off North Cape" latitude="71.70"
             longitude="25.50"/>
      <place target="shadowing-the-fleet" name="Central Barents Sea" latitude="72.50"
             longitude="36.00"/>
      <place target="missile-test-observer" name="Mouth of the White Sea" latitude="67.60"
             longitude="42.20"/>
      <place target="escorted-reconnaissance" name="Off Cape Kanin" latitude="69.20"
             longitude="43.50"/>
      <place target="stand-off-jammer" name="Off Nordkinn" latitude="71.50" longitude="28.00"/>
      <place target="standing-patrol" name="Off Hammerfest" latitude="71.10" longitude="22.80"/>
      <place target="night-alert" name="Murman Rise" latitude="71.30" longitude="40.50" stress="1"/>
      <place target="high-altitude-intruder" name="Over Severodvinsk" latitude="64.60"
             longitude="39.80" stress="1"/>
    </zone>

    <zone reach="950" stress="2" weight-penalty="1" xp="1" no-gci="true"
          barred="su-15 mig-23m mig-23ml">
      <place target="carrier-air-wing-exercise" name="South of Bear Island" latitude="73.40"
             longitude="20.00"/>
      <place target="bomber-stream" name="Central Bank" latitude="75.00" longitude="36.00"
             stress="1"/>
      <place target="missile-carriers" name="Goose Bank" latitude="71.90" longitude="47.00"/>
      <place target="sampling-flight" name="Off Novaya Zemlya" latitude="73.00" longitude="51.00"/>
      <place target="bomber-probe" name="North of Kolguyev" latitude="70.20" longitude="49.50"/>
      <place target="air-defense-exercise" name="Off Tromsø" latitude="70.80" longitude="17.00"/>
    </zone>
  </campaign>
</pack>
