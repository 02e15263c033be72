<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <!-- Heat-seeking missiles -->
  <weapon id="r-3s" name="R-3S" origin="rulebook" type="air" picture="missile-short" weight="1"
          numbers="9" range="1" altitudes="high low" supply="24">
    <text>A copied Sidewinder, which needs a hot tailpipe and a target that holds still.</text>
  </weapon>
  <weapon id="r-13m" name="R-13M" origin="rulebook" type="air" picture="missile-short" weight="1"
          numbers="8" range="1" altitudes="high low" supply="16">
    <text>The Atoll with a cooled eye and a better fuze.</text>
  </weapon>
  <weapon id="r-60" name="R-60" origin="rulebook" type="air" picture="missile-short" weight="1"
          numbers="7" range="1" altitudes="high low" supply="20">
    <text>Tiny and nimble: it can be fired in the middle of a turn.</text>
  </weapon>
  <weapon id="r-73" name="R-73" origin="rulebook" type="air" picture="missile-short" weight="1"
          numbers="5" range="1" altitudes="high low" supply="12" suppression-bonus="1">
    <text>Look at him, and it goes there.</text>
  </weapon>
  <weapon id="pl-2" name="PL-2" origin="rulebook" type="air" picture="missile-short" weight="1"
          numbers="9" range="1" altitudes="high low" supply="24" family="r-3s"
          suppression-bonus="1">
    <text>A copy of a copy. It seldom hits, but nobody waits to find out.</text>
  </weapon>
  <weapon id="pl-5" name="PL-5" origin="rulebook" type="air" picture="missile-short" weight="1"
          numbers="8" range="1" altitudes="high low" supply="12" family="r-3s"
          suppression-bonus="1">
    <text>Twenty years of patient work on the PL-2.</text>
  </weapon>
  <weapon id="pl-8" name="PL-8" origin="rulebook" type="air" picture="missile-short" weight="1"
          numbers="5" range="1" altitudes="high low" supply="8">
    <text>The Python, built under license, and able to attack from any side.</text>
  </weapon>

  <!-- Longer-ranged missiles -->
  <weapon id="r-98" name="R-98" origin="sortie" type="air" picture="missile-long" weight="2"
          numbers="5" min-range="1" range="2" altitudes="high low" supply="16">
    <text>Made to bring down a bomber, and carried in pairs.</text>
  </weapon>
  <weapon id="r-23" name="R-23" origin="rulebook" type="air" picture="missile-long" weight="1"
          numbers="8" min-range="1" range="2" altitudes="high low" supply="12">
    <text>The Flogger’s long arm. Keep the radar on him until it arrives.</text>
  </weapon>
  <weapon id="r-24" name="R-24" origin="rulebook" type="air" picture="missile-long" weight="1"
          numbers="7" min-range="1" range="2" altitudes="high low" supply="8" family="r-23">
    <text>An R-23 with a heavier warhead, and harder to fool.</text>
  </weapon>
  <weapon id="r-40" name="R-40" origin="rulebook" type="air" picture="missile-long" weight="2"
          numbers="4" min-range="1" range="3" altitudes="high low" supply="12">
    <text>Half a ton of missile, for the thin air where spy planes live.</text>
  </weapon>
  <weapon id="r-33" name="R-33" origin="rulebook" type="air" picture="missile-long" weight="2"
          numbers="3" min-range="2" range="5" altitudes="high low" supply="8" traits="independent">
    <text>Each of the four can chase a different bomber over the horizon.</text>
  </weapon>
  <weapon id="r-27" name="R-27R" origin="rulebook" type="air" picture="missile-long" weight="1"
          numbers="7" min-range="1" range="3" altitudes="high low" supply="12">
    <text>Butterfly fins and radar homing: the first shot of a modern fight.</text>
  </weapon>
  <weapon id="r-27t" name="R-27T" origin="rulebook" type="air" picture="missile-long" weight="1"
          numbers="5" min-range="1" range="2" altitudes="high low" supply="6" family="r-27">
    <text>The heat-seeking Alamo, which gives no warning.</text>
  </weapon>
  <weapon id="r-27p" name="R-27P" origin="rulebook" type="air" picture="missile-long" weight="1"
          numbers="7" min-range="1" range="3" altitudes="high low" supply="4" family="r-27"
          suppression-bonus="3">
    <text>It rides down the beam of the fighter that is aiming at you.</text>
  </weapon>
  <weapon id="r-27e" name="R-27ER" origin="rulebook" type="air" picture="missile-long" weight="1"
          numbers="5" min-range="1" range="5" altitudes="high low" supply="8">
    <text>A fatter motor gives the Flanker the first word.</text>
  </weapon>
  <weapon id="r-27et" name="R-27ET" origin="rulebook" type="air" picture="missile-long" weight="1"
          numbers="4" min-range="1" range="3" altitudes="high low" supply="4" family="r-27e">
    <text>A heat seeker that can run down a fleeing jet.</text>
  </weapon>
  <weapon id="r-27ep" name="R-27EP" origin="rulebook" type="air" picture="missile-long" weight="1"
          numbers="7" min-range="1" range="5" altitudes="high low" supply="4" family="r-27e"
          suppression-bonus="3">
    <text>From very far off, it makes him choose between his radar and his life.</text>
  </weapon>

  <!-- Air-to-surface missiles -->
  <weapon id="kh-66" name="Kh-66" origin="rulebook" type="ground" picture="missile-ground"
          weight="1" numbers="6 10" range="1" altitudes="low" supply="6" vehicle-bonus="1">
    <text>
      It rides the beam of the gunsight radar, so you must dive at the target all the way.
    </text>
  </weapon>
  <weapon id="kh-23" name="Kh-23" origin="rulebook" type="ground" picture="missile-ground"
          weight="1" numbers="6 9" range="1" altitudes="high low" supply="6" vehicle-bonus="1">
    <text>Steered with a thumb, while the other hand flies.</text>
  </weapon>
  <weapon id="kh-25" name="Kh-25" origin="rulebook" type="ground" picture="missile-ground"
          weight="1" numbers="5 8" range="1" altitudes="high low" supply="6" vehicle-bonus="2">
    <text>The first to follow a laser spot.</text>
  </weapon>
  <weapon id="kh-25ml" name="Kh-25ML" origin="rulebook" type="ground" picture="missile-ground"
          weight="1" numbers="4 7" range="1" altitudes="high low" supply="6" family="kh-25"
          vehicle-bonus="2">
    <text>A better seeker: it can be put through a tank’s engine deck.</text>
  </weapon>
  <weapon id="kh-25mr" name="Kh-25MR" origin="rulebook" type="ground" picture="missile-ground"
          weight="1" numbers="5 9" min-range="1" range="2" altitudes="high low" supply="6"
          family="kh-25">
    <text>Guided by radio, from as far as the pilot can follow its flare.</text>
  </weapon>
  <weapon id="kh-29" name="Kh-29L" origin="rulebook" type="ground" picture="missile-ground"
          weight="2" numbers="2 5 7 10" min-range="1" range="2" altitudes="high low" supply="6">
    <text>A third of a ton of warhead, for bridge piers and shelter doors.</text>
  </weapon>
  <weapon id="kh-29t" name="Kh-29T" origin="sortie" type="ground" picture="missile-ground"
          weight="2" numbers="2 4 6 8" min-range="1" range="3" altitudes="high low" supply="4"
          family="kh-29" traits="naval">
    <text>Its television eye is kept for ships, which stand out against the sea.</text>
  </weapon>
  <weapon id="kh-59" name="Kh-59" origin="rulebook" type="ground" picture="missile-ground"
          weight="3" numbers="1 3 5 7" min-range="2" range="4" altitudes="high low" supply="4"
          traits="fixed">
    <text>The navigator watches through its nose until the picture stops.</text>
  </weapon>

  <!-- Anti-radar missiles -->
  <weapon id="kh-28" name="Kh-28" origin="rulebook" type="ground" picture="missile-radar" weight="2"
          numbers="3" min-range="1" range="3" altitudes="high" supply="6" traits="anti-radar">
    <text>Huge, and fueled with acid. The armorers fear it as much as the enemy does.</text>
  </weapon>
  <weapon id="kh-25mp" name="Kh-25MP" origin="rulebook" type="ground" picture="missile-radar"
          weight="1" numbers="3" range="3" altitudes="high low" supply="8" family="kh-25"
          traits="anti-radar" suppression-bonus="1">
    <text>A quick answer to a radar that has just come on.</text>
  </weapon>
  <weapon id="kh-58" name="Kh-58" origin="rulebook" type="ground" picture="missile-radar" weight="2"
          numbers="3" min-range="1" range="4" altitudes="high low" supply="6"
          traits="anti-radar independent">
    <text>Made to outrange the Hawk.</text>
  </weapon>
  <weapon id="kh-58u" name="Kh-58U" origin="rulebook" type="ground" picture="missile-radar"
          weight="2" numbers="2" min-range="1" range="5" altitudes="high low" supply="2"
          family="kh-58" traits="anti-radar independent">
    <text>It finds its radar after launch, so the war can start from far away.</text>
  </weapon>

  <!-- Unguided weapons -->
  <weapon id="fab-100" name="FAB-100" origin="rulebook" type="ground" picture="bomb" weight="1"
          numbers="8" altitudes="high low" supply="24" unguided="100" soft-bonus="3">
    <text>A rack of small bombs, for things that are not built of concrete.</text>
  </weapon>
  <weapon id="fab-250" name="FAB-250" origin="rulebook" type="ground" picture="bomb" weight="1"
          numbers="8 10" altitudes="high low" supply="32" unguided="250">
    <text>There is always another trainload.</text>
  </weapon>
  <weapon id="fab-500" name="FAB-500" origin="rulebook" type="ground" picture="bomb" weight="2"
          numbers="5 8 10" altitudes="high low" supply="20" unguided="500">
    <text>Half a ton, blunt-nosed and dependable.</text>
  </weapon>
  <weapon id="fab-1500" name="FAB-1500" origin="rulebook" type="ground" picture="bomb" weight="3"
          numbers="2 4 6 8" altitudes="high" supply="6" unguided="1500">
    <text>Drop it from high up, or share in the result.</text>
  </weapon>
  <weapon id="betab-500" name="BetAB-500" origin="rulebook" type="ground" picture="bomb" weight="2"
          numbers="6 6 8 10" altitudes="high low" supply="8" unguided="500" traits="fixed">
    <text>It goes through a meter of concrete before it makes up its mind.</text>
  </weapon>
  <weapon id="odab-500p" name="ODAB-500P" origin="rulebook" type="ground" picture="napalm"
          weight="2" numbers="4 6 8 10" altitudes="high low" supply="6" unguided="500" traits="area"
          soft-bonus="2">
    <text>A mist of fuel creeps into every trench, and then it is lit.</text>
  </weapon>
  <weapon id="zb-500" name="ZB-500" origin="rulebook" type="ground" picture="napalm" weight="2"
          numbers="8 11" altitudes="low" supply="8" unguided="500" traits="area" soft-bonus="5">
    <text>A tumbling tank of jellied fire.</text>
  </weapon>
  <weapon id="rbk-250" name="RBK-250" origin="rulebook" type="ground" picture="cluster" weight="1"
          numbers="10 12" altitudes="high low" supply="12" unguided="250" traits="area"
          soft-bonus="3" vehicle-bonus="1">
    <text>It opens in the air and sows a field with bomblets.</text>
  </weapon>
  <weapon id="rbk-500" name="RBK-500" origin="rulebook" type="ground" picture="cluster" weight="2"
          numbers="7 10 13" altitudes="high low" supply="10" unguided="500" traits="area"
          soft-bonus="4" vehicle-bonus="2">
    <text>One of these covers a battery, and two a battalion.</text>
  </weapon>
  <weapon id="rockets" name="Rockets" origin="rulebook" type="ground" picture="rockets" weight="1"
          numbers="8" range="1" altitudes="high low" supply="20" soft-bonus="1"
          suppression-bonus="3">
    <text>A pod empties in a second, and every gunner in sight lies flat.</text>
  </weapon>

  <!-- Guided bombs -->
  <weapon id="kab-500l" name="KAB-500L" origin="rulebook" type="ground" picture="guided-bomb"
          weight="2" numbers="3 5 7 9" altitudes="high" supply="8">
    <text>Hold the laser steady, whatever is coming up at you.</text>
  </weapon>
  <weapon id="kab-500l-ke" name="KAB-500L-KE" origin="rulebook" type="ground" picture="guided-bomb"
          weight="2" numbers="4 6 9 11" altitudes="high" supply="4" family="kab-500l" traits="area"
          soft-bonus="3" vehicle-bonus="3">
    <text>A cluster bomb that opens exactly where it was told to.</text>
  </weapon>
  <weapon id="kab-500kr" name="KAB-500Kr" origin="rulebook" type="ground" picture="guided-bomb"
          weight="2" numbers="2 4 6 8" range="1" altitudes="high" supply="6"
          traits="fixed independent">
    <text>Show it the picture, let it go and turn for home.</text>
  </weapon>
  <weapon id="kab-1500l" name="KAB-1500L" origin="rulebook" type="ground" picture="guided-bomb"
          weight="3" numbers="1 1 2 4" altitudes="high" supply="4" traits="fixed">
    <text>For the bunker that was built to survive everything.</text>
  </weapon>

  <!-- Nuclear bombs -->
  <weapon id="rn-28" name="RN-28" origin="rulebook" type="nuclear" picture="nuclear" weight="2"
          numbers="4" altitudes="high low" supply="2">
    <text>It comes with its own guards, and they do not talk to the pilots.</text>
  </weapon>
  <weapon id="rn-40" name="RN-40" origin="rulebook" type="nuclear" picture="nuclear" weight="3"
          numbers="2" altitudes="high low" supply="2">
    <text>Thirty kilotons. Lower the blind, and do not look back.</text>
  </weapon>
  <weapon id="kb-1" name="KB-1" origin="rulebook" type="nuclear" picture="nuclear" weight="3"
          numbers="5" altitudes="high low" supply="1">
    <text>Tossed from a steep climb, by a pilot who is already turning away.</text>
  </weapon>

  <!-- Pods -->
  <weapon id="ecm-pod" name="ECM Pod" origin="rulebook" type="pod" picture="pod" weight="1"
          numbers="6" supply="8">
    <text>It costs a pylon, and tells the enemy’s radar that you are somewhere else.</text>
  </weapon>
</pack>
