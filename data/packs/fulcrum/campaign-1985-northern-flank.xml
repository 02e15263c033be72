<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <campaign id="northern-flank-1985" name="Northern Flank" origin="sortie" year="1985"
            difficulty="skilled" losses="moderate" naval-angles="true"
            aircraft="yak-38 mig-21bis mig-23ml mig-29a su-27 su-17m su-22m3 mig-27 su-24 su-24m
                      yak-28pp a-50 p-14 st-68 mr-600"
            weapons="r-13m r-60 r-23 r-24 r-27 fab-100 fab-250 fab-500 rockets rbk-250 rbk-500 kh-23
                     kh-58 kh-25 r-73 r-27t r-27e kh-25ml kh-25mr kh-25mp kh-29 kh-29t kh-59
                     kab-500l kab-500kr kab-1500l betab-500 ecm-pod rn-28"
            special-weapons="kh-25 r-73 r-27t r-27e kh-25ml kh-25mr kh-25mp kh-29 kh-29t kh-59
                             kab-500l kab-500kr kab-1500l betab-500 ecm-pod rn-28" special-price="1"
            assets="tu-16-raid tu-16-chaff tu-22-strike tu-22m-strike mig-25r-recon mig-25bm-sweep
                    mi-8pp-jamming"
            threats="sea-naval-gun-f-5 sea-naval-gun-f-4 sea-naval-gun-no-bandit sea-sea-cat-harrier
                     sea-sea-cat-no-bandit sea-sea-sparrow-f-16 sea-sea-sparrow-no-bandit
                     sea-sea-dart-harrier sea-sea-dart-no-bandit sea-terrier-f-4
                     sea-terrier-no-bandit sea-standard-f-14 sea-bofors-l70-draken sea-rbs-70-viggen
                     sea-rbs-70-no-bandit sea-no-site-f-14 sea-no-site-draken sea-no-site-no-bandit
                     sea-phalanx-f-18 sea-phalanx-no-bandit">
    <summary>
      A what-if: hunt ships in the Norwegian fjords, where nobody lasts long in the water.
    </summary>
    <text>
      The Soviet missile submarines sailed from the Kola Peninsula, a few minutes’ flight from
      Norway. In the 1980s the United States Navy planned to carry a war into those waters, and in
      1985 it tried sheltering a carrier among the mountains of Vestfjorden. This campaign is a
      what-if: the carrier is there in earnest, its escorts guard every fjord, and the shortest way
      to it lies across Swedish Lapland.
    </text>

    <duration length="short" days="4" so="28" thresholds="12 9 6 3"/>
    <duration length="medium" days="7" so="42" thresholds="20 16 11 5"/>
    <duration length="long" days="11" so="56" thresholds="29 25 17 8"/>

    <rule title="Guarded fjords and freezing water">
      <effect kind="ground-attack" amount="1" if="naval"/>
      <effect kind="target-hits" amount="2"/>
      <effect kind="center-sites" amount="2"/>
      <effect kind="center-bandits" amount="2"/>
      <effect kind="rescue-roll" amount="-2"/>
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
    <loyalty title="The fleet’s favorite regiment" draws="4">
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
    <intel title="Their batteries are mapped">
      <effect kind="sites" amount="-1"/>
    </intel>
    <intel title="Their batteries are mapped">
      <effect kind="sites" amount="-1"/>
    </intel>
    <intel title="Their patrols are known">
      <effect kind="sites" amount="-1"/>
      <effect kind="bandits" amount="-1"/>
    </intel>

    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="No change"/>
    <infra title="Supplies run late">
      <effect kind="target-hits" amount="-1"/>
    </infra>
    <infra title="Supplies run late">
      <effect kind="target-hits" amount="-1"/>
    </infra>
    <infra title="Nothing is being repaired">
      <effect kind="target-hits" amount="-2"/>
    </infra>

    <ops title="Finnmark is invaded"/>
    <ops title="Sweden defends its airspace">
      <effect kind="bandits" amount="1"/>
    </ops>
    <ops title="The marines land">
      <effect kind="bandits" amount="1"/>
      <effect kind="center-sites" amount="1"/>
    </ops>
    <ops title="Nuclear war at sea" nuclear="true">
      <effect kind="bandits" amount="1"/>
      <effect kind="center-sites" amount="1"/>
    </ops>
    <ops title="Our submarines are being sunk">
      <effect kind="bandits" amount="2"/>
      <effect kind="center-sites" amount="1"/>
    </ops>
    <ops title="The submarines launch their missiles" lost="true"/>

    <base name="Kilpyavr" latitude="69.10" longitude="32.42"/>
    <landmark name="Murmansk" latitude="68.97" longitude="33.08"/>
    <landmark name="North Cape" latitude="71.17" longitude="25.78"/>
    <landmark name="Tromsø" latitude="69.65" longitude="18.96"/>
    <landmark name="Lofoten" latitude="68.20" longitude="13.90"/>
    <landmark name="Barents Sea" latitude="72.30" longitude="34.00"/>
    <landmark name="Luleå" latitude="65.58" longitude="22.15"/>

    <zone reach="330" stress="1">
      <place target="infantry-formation" name="Kirkenes" latitude="69.73" longitude="30.05"/>
      <place target="early-warning-radar" name="Vardø" latitude="70.37" longitude="31.10"/>
      <place target="missile-boats" name="Varangerfjord" latitude="70.00" longitude="29.90"/>
      <place target="pontoon-bridge" name="Neiden" latitude="69.70" longitude="29.39"/>
      <place target="forward-airstrip" name="Banak" latitude="70.07" longitude="24.97"/>
      <place target="radio-relay" name="Honningsvåg" latitude="70.98" longitude="25.97"/>
      <place target="fighter-sweep" name="Over Lake Inari" latitude="69.05" longitude="27.90"/>
      <place target="combat-air-patrol" name="Over the Barents Sea" latitude="71.00"
             longitude="34.50"/>
      <place target="airfield-defense" name="Over Pechenga" latitude="69.55" longitude="31.20"/>
    </zone>

    <zone reach="620" stress="1" weight-penalty="1">
      <place target="close-air-support" name="Havøysund" latitude="70.99" longitude="24.66"/>
      <place target="frigate-screen" name="Off Sørøya" latitude="71.00" longitude="21.80"/>
      <place target="truck-convoy" name="Alta" latitude="69.97" longitude="23.27"/>
      <place target="tunnel-mouth" name="Skibotn" latitude="69.39" longitude="20.27"/>
      <place target="coastal-fortress" name="Lyngen" latitude="69.58" longitude="20.22"/>
      <place target="submarine-pens" name="Olavsvern" latitude="69.53" longitude="19.02"/>
      <place target="control-and-reporting-center" name="Sørreisa" latitude="69.10"
             longitude="18.10"/>
      <place target="aircraft-dispersal" name="Tromsø" latitude="69.68" longitude="18.92"/>
      <place target="amphibious-group" name="Malangen" latitude="69.60" longitude="18.35"
             stress="1"/>
      <place target="rail-yard" name="Narvik" latitude="68.44" longitude="17.43"/>
      <place target="mechanized-forces" name="Bjerkvik" latitude="68.55" longitude="17.56"/>
      <place target="radar-picket-aircraft" name="Over Tromsøflaket" latitude="71.40"
             longitude="19.00"/>
    </zone>

    <zone reach="850" stress="2" weight-penalty="2" xp="1" no-gci="true" barred="mig-21bis">
      <place target="carrier-battle-group" name="Vestfjorden" latitude="67.95" longitude="14.20"
             stress="1"/>
      <place target="reinforcement-convoy" name="Off Andøya" latitude="69.40" longitude="14.80"/>
      <place target="naval-base" name="Ramsund" latitude="68.49" longitude="16.52"/>
      <place target="hardened-shelters" name="Bodø" latitude="67.27" longitude="14.37"/>
      <place target="fuel-farm" name="Harstad" latitude="68.80" longitude="16.54"/>
      <place target="supply-depot" name="Evenes" latitude="68.49" longitude="16.68"/>
    </zone>
  </campaign>
</pack>
