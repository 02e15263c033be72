<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <campaign id="manchuria-1979" name="Manchuria" origin="sortie" year="1979"
            difficulty="introductory" losses="nominal" open-ground="true"
            aircraft="mig-21sm mig-21bis mig-23m mig-23ml su-17m su-22m3 mig-23bn mig-27 su-24
                      yak-28pp tu-126 p-35 p-14"
            weapons="r-3s r-13m r-60 r-23 fab-100 fab-250 fab-500 rockets rbk-250 rbk-500 zb-500
                     kh-23 kh-25 kh-25mr kh-28 kab-500l fab-1500 betab-500 odab-500p ecm-pod"
            special-weapons="kh-23 kh-25 kh-25mr kh-28 kab-500l fab-1500 betab-500 odab-500p
                             ecm-pod" special-price="1"
            assets="su-7-strike mi-8pp-jamming tu-16-raid tu-16-chaff tu-22-strike tu-22m-strike
                    mig-25r-recon"
            threats="china-small-arms-j-6 china-small-arms-no-bandit china-s-60-j-6 china-s-60-j-7
                     china-s-60-no-bandit china-hq-2-j-7 china-hq-2-no-bandit china-no-site-j-6
                     china-no-site-j-7 china-no-site-no-bandit">
    <summary>
      A what-if: the enemy’s equipment is old, but there is no end to it, and the distances are
      long.
    </summary>
    <text>
      In February 1979 China invaded Vietnam, which had signed a treaty with Moscow three months
      before. Beijing moved civilians away from its northern border and waited. The Soviet Union
      sent ships and supplies and held large exercises, and China withdrew in March. This campaign
      is a what-if, in which the Far Eastern regiments are ordered across the Ussuri.
    </text>

    <duration length="short" days="3" so="18" thresholds="9 6 4 2"/>
    <duration length="medium" days="6" so="28" thresholds="17 13 9 4"/>
    <duration length="long" days="9" so="38" thresholds="26 21 14 7"/>

    <rule title="Old fighters in great numbers, over empty country">
      <effect kind="center-bandits" amount="2"/>
      <effect kind="turn-bandits" amount="1"/>
      <effect kind="decoy" amount="1"/>
      <effect kind="rescue-roll" amount="-1"/>
    </rule>

    <loyalty title="Last Turn" draws="1" last-turn="true"/>
    <loyalty title="Under investigation" draws="2"/>
    <loyalty title="Out of favor" draws="3"/>
    <loyalty title="Start" draws="3" start="true"/>
    <loyalty title="Noticed in Moscow" draws="4"/>
    <loyalty title="Noticed in Moscow" draws="4"/>
    <loyalty title="Noticed in Moscow" draws="4"/>
    <loyalty title="Trusted" draws="4"/>
    <loyalty title="Trusted" draws="4"/>
    <loyalty title="The pride of the Far East" draws="5">
      <effect kind="mission-xp" amount="1"/>
    </loyalty>

    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="Their batteries are mapped">
      <effect kind="sites" amount="-1"/>
    </intel>
    <intel title="Their patrols are known">
      <effect kind="sites" amount="-1"/>
      <effect kind="bandits" amount="-1"/>
    </intel>

    <infra title="Dug in and well stocked">
      <effect kind="target-hits" amount="1"/>
    </infra>
    <infra title="Dug in and well stocked">
      <effect kind="target-hits" amount="1"/>
    </infra>
    <infra title="Dug in and well stocked">
      <effect kind="target-hits" amount="1"/>
    </infra>
    <infra title="Dug in and well stocked">
      <effect kind="target-hits" amount="1"/>
    </infra>
    <infra title="Dug in and well stocked">
      <effect kind="target-hits" amount="1"/>
    </infra>
    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="Supplies run late">
      <effect kind="target-hits" amount="-1"/>
    </infra>
    <infra title="Nothing is being repaired">
      <effect kind="target-hits" amount="-2"/>
    </infra>

    <ops title="A lesson is being taught"/>
    <ops title="The militia is called out">
      <effect kind="center-sites" amount="1"/>
    </ops>
    <ops title="Regiments arrive from the south">
      <effect kind="center-sites" amount="1"/>
      <effect kind="bandits" amount="1"/>
    </ops>
    <ops title="Washington issues a warning">
      <effect kind="center-sites" amount="1"/>
      <effect kind="bandits" amount="1"/>
      <effect kind="mission-stress" amount="1"/>
    </ops>
    <ops title="China launches its missiles" lost="true"/>

    <base name="Vozdvizhenka" latitude="43.91" longitude="131.93"/>
    <landmark name="Vladivostok" latitude="43.12" longitude="131.89"/>
    <landmark name="Harbin" latitude="45.80" longitude="126.53"/>
    <landmark name="Khabarovsk" latitude="48.48" longitude="135.08"/>
    <landmark name="Changchun" latitude="43.88" longitude="125.32"/>
    <landmark name="Lake Khanka" latitude="45.00" longitude="132.40"/>
    <landmark name="Sea of Japan" latitude="41.50" longitude="133.50"/>

    <zone reach="220" stress="1">
      <place target="infantry-formation" name="Suifenhe" latitude="44.40" longitude="131.15"/>
      <place target="close-air-support" name="Dongning" latitude="44.06" longitude="131.12"/>
      <place target="artillery-battalion" name="Hunchun" latitude="42.86" longitude="130.37"/>
      <place target="mechanized-forces" name="Muling" latitude="44.92" longitude="130.52"/>
      <place target="armored-column" name="Jixi" latitude="45.30" longitude="130.97"/>
      <place target="truck-convoy" name="Mishan" latitude="45.55" longitude="131.87"/>
      <place target="tunnel-mouth" name="Suiyang" latitude="44.42" longitude="130.88"/>
      <place target="fighter-base" name="Mudanjiang" latitude="44.52" longitude="129.57"/>
      <place target="radio-relay" name="Wangqing" latitude="43.32" longitude="129.76"/>
      <place target="fighter-sweep" name="Over Lake Khanka" latitude="45.15" longitude="132.30"/>
      <place target="pontoon-bridge" name="Tumen" latitude="42.97" longitude="129.84"/>
      <place target="early-warning-radar" name="Linkou" latitude="45.28" longitude="130.27"/>
    </zone>

    <zone reach="420" stress="1" weight-penalty="1">
      <place target="coastal-fortress" name="Hutou" latitude="45.98" longitude="133.67"/>
      <place target="forward-airstrip" name="Yanji" latitude="42.88" longitude="129.45"/>
      <place target="flak-trap" name="Hulin" latitude="45.77" longitude="132.94"/>
      <place target="major-bridge" name="Jiamusi" latitude="46.82" longitude="130.35"/>
      <place target="field-headquarters" name="Dunhua" latitude="43.37" longitude="128.23"/>
      <place target="supply-depot" name="Boli" latitude="45.75" longitude="130.57"/>
      <place target="engineer-park" name="Shangzhi" latitude="45.21" longitude="127.97"/>
      <place target="air-superiority" name="Over Yilan" latitude="46.32" longitude="129.56"/>
    </zone>

    <zone reach="620" stress="2" weight-penalty="2" xp="1" no-gci="true"
          barred="mig-21sm mig-21bis">
      <place target="rail-yard" name="Harbin" latitude="45.76" longitude="126.63"/>
      <place target="power-station" name="Jilin" latitude="43.84" longitude="126.55"/>
      <place target="arms-works" name="Changchun" latitude="43.88" longitude="125.32"/>
      <place target="ballistic-missile-battery" name="Tonghua" latitude="41.73" longitude="125.94"
             stress="1"/>
      <place target="command-bunker" name="Siping" latitude="43.17" longitude="124.37" stress="1"/>
    </zone>
  </campaign>
</pack>
