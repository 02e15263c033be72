<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <campaign id="danube-1968" name="Danube Crisis" origin="sortie" year="1968" difficulty="standard"
            losses="negligible"
            aircraft="mig-21f-13 mig-21pfm mig-21sm su-7bm yak-28i tu-126 p-35 p-14"
            weapons="r-3s fab-100 fab-250 fab-500 rockets kh-66 fab-1500 betab-500 rn-28"
            special-weapons="kh-66 fab-1500 betab-500 rn-28" special-price="1"
            assets="su-7-strike tu-16-raid tu-16-chaff tu-22-strike"
            threats="1968-small-arms-f-100 1968-small-arms-no-bandit 1968-m42-f-104g
                     1968-m42-no-bandit 1968-bofors-l70-f-104g 1968-bofors-l70-f-5
                     1968-bofors-l70-no-bandit 1968-oerlikon-mirage-iii 1968-vulcan-lightning
                     1968-redeye-f-100 1968-redeye-no-bandit 1968-hawk-f-4 1968-hawk-no-bandit
                     1968-nike-hercules-mirage-iii 1968-nike-hercules-no-bandit 1968-no-site-f-104g
                     1968-no-site-lightning 1968-no-site-f-4 1968-no-site-no-bandit">
    <summary>
      A what-if: fight over Bavaria with iron bombs, cannon and no electronics at all.
    </summary>
    <text>
      In August 1968 the Warsaw Pact invaded Czechoslovakia, under the name Operation Danube, and
      put an end to the reforms of the Prague Spring. Soviet divisions drew up along the Bavarian
      border. NATO protested, and took care to do nothing more. This campaign is a what-if:
      Czechoslovak units fall back across the frontier, the pursuit follows them, and the shooting
      spreads.
    </text>

    <duration length="short" days="4" so="14" thresholds="8 5 3 2"/>
    <duration length="medium" days="6" so="18" thresholds="13 10 7 3"/>
    <duration length="long" days="10" so="24" thresholds="22 17 11 6"/>

    <rule title="Gunfighters with unreliable missiles">
      <effect kind="air-attack" amount="2" if="guns"/>
      <effect kind="air-attack" amount="-1" if="missiles"/>
      <effect kind="ground-attack" amount="1" if="bombs low"/>
      <effect kind="center-bandits" amount="1"/>
    </rule>

    <loyalty title="Last Turn" draws="1" last-turn="true"/>
    <loyalty title="Under investigation" draws="2"/>
    <loyalty title="Out of favor" draws="2"/>
    <loyalty title="Start" draws="3" start="true"/>
    <loyalty title="Noticed in Moscow" draws="3"/>
    <loyalty title="Noticed in Moscow" draws="3"/>
    <loyalty title="Trusted" draws="3"/>
    <loyalty title="Trusted" draws="3"/>
    <loyalty title="First call on the depots" draws="4"/>

    <intel title="No change"/>
    <intel title="No change"/>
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

    <ops title="A border incident"/>
    <ops title="Reserves are called up"/>
    <ops title="American squadrons arrive">
      <effect kind="center-bandits" amount="1"/>
    </ops>
    <ops title="Nuclear weapons are released" nuclear="true">
      <effect kind="center-bandits" amount="1"/>
    </ops>
    <ops title="The last warning">
      <effect kind="center-bandits" amount="1"/>
      <effect kind="mission-stress" amount="1"/>
    </ops>
    <ops title="NATO answers with its own bombs" lost="true"/>

    <base name="Žatec" latitude="50.37" longitude="13.58"/>
    <landmark name="Prague" latitude="50.08" longitude="14.43"/>
    <landmark name="Munich" latitude="48.14" longitude="11.58"/>
    <landmark name="Frankfurt" latitude="50.11" longitude="8.68"/>
    <landmark name="Vienna" latitude="48.21" longitude="16.37"/>
    <landmark name="Venice" latitude="45.44" longitude="12.33"/>
    <landmark name="Berlin" latitude="52.52" longitude="13.40"/>

    <zone reach="170" stress="1">
      <place target="infantry-formation" name="Waidhaus" latitude="49.64" longitude="12.50"/>
      <place target="close-air-support" name="Furth im Wald" latitude="49.31" longitude="12.85"/>
      <place target="mechanized-forces" name="Weiden" latitude="49.68" longitude="12.16"/>
      <place target="artillery-battalion" name="Grafenwöhr" latitude="49.72" longitude="11.91"/>
      <place target="armored-column" name="Amberg" latitude="49.44" longitude="11.86"/>
      <place target="jamming-station" name="Hoher Bogen" latitude="49.23" longitude="12.94"/>
      <place target="early-warning-radar" name="Großer Arber" latitude="49.11" longitude="13.14"/>
      <place target="radio-relay" name="Schneeberg" latitude="50.05" longitude="11.85"/>
      <place target="airfield-defense" name="Over Žatec" latitude="50.30" longitude="13.40"/>
      <place target="fighter-sweep" name="Over Cheb" latitude="50.08" longitude="12.37"/>
      <place target="truck-convoy" name="Bayreuth" latitude="49.95" longitude="11.58"/>
      <place target="flak-trap" name="Cham" latitude="49.22" longitude="12.66"/>
    </zone>

    <zone reach="320" stress="1" weight-penalty="1">
      <place target="major-bridge" name="Regensburg" latitude="49.02" longitude="12.10" stress="1"/>
      <place target="pontoon-bridge" name="Deggendorf" latitude="48.83" longitude="12.96"/>
      <place target="rail-yard" name="Nuremberg" latitude="49.42" longitude="11.10"/>
      <place target="fuel-farm" name="Ingolstadt" latitude="48.77" longitude="11.43"/>
      <place target="field-headquarters" name="Ansbach" latitude="49.30" longitude="10.57"/>
      <place target="missile-belt" name="Freising" latitude="48.40" longitude="11.75" stress="1"/>
      <place target="fighter-base" name="Neuburg" latitude="48.71" longitude="11.21"/>
      <place target="supply-depot" name="Bamberg" latitude="49.89" longitude="10.90"/>
      <place target="forward-airstrip" name="Straubing" latitude="48.90" longitude="12.52"/>
    </zone>

    <zone reach="520" stress="2" weight-penalty="1" xp="1" no-gci="true" barred="mig-21f-13">
      <place target="ballistic-missile-battery" name="Schwäbisch Gmünd" latitude="48.80"
             longitude="9.80" stress="1"/>
      <place target="warhead-store" name="Memmingen" latitude="47.99" longitude="10.24" stress="1"/>
      <place target="main-air-base" name="Ramstein" latitude="49.44" longitude="7.60"/>
      <place target="aircraft-dispersal" name="Aviano" latitude="46.03" longitude="12.60"/>
      <place target="arms-works" name="Stuttgart" latitude="48.78" longitude="9.18"/>
    </zone>
  </campaign>
</pack>
