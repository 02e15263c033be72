<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <!-- Guns -->
  <site id="small-arms" name="Small Arms" origin="sortie" picture="gun" numbers="6 8 10"
        altitudes="low" modifier="1">
    <text>Every rifle in the battalion, pointed upward.</text>
  </site>
  <site id="rh-202" name="Rh 202" origin="sortie" picture="gun" first-year="1970" numbers="5 7 10"
        altitudes="low">
    <text>Twin 20 mm guns, dug in at the end of the runway.</text>
  </site>
  <site id="m42" name="M42 Duster" origin="sortie" picture="aaa-mobile" first-year="1953"
        last-year="1979" numbers="5 7 10" altitudes="low">
    <text>Two Bofors guns in an open turret, aimed by eye.</text>
  </site>
  <site id="bofors-l70" name="Bofors L70" origin="rulebook" picture="gun" first-year="1952"
        numbers="4 6 9" altitudes="low">
    <text>Four shells a second, from a gun that every army owns.</text>
  </site>
  <site id="oerlikon" name="Oerlikon 35 mm" origin="sortie" picture="gun" first-year="1963"
        numbers="4 7 10" altitudes="high low" traits="radar">
    <text>A radar lays the guns, and they reach higher than you would think.</text>
  </site>
  <site id="vulcan" name="M163 Vulcan" origin="sortie" picture="aaa-mobile" first-year="1968"
        numbers="3 6 9" altitudes="low" traits="radar">
    <text>It sounds like tearing canvas.</text>
  </site>
  <site id="gepard" name="Gepard" origin="sortie" picture="aaa-mobile" first-year="1976"
        numbers="3 5 9" altitudes="high low" modifier="-1" traits="radar">
    <text>A tank that hunts aircraft.</text>
  </site>
  <site id="s-60" name="57 mm" origin="sortie" picture="gun" first-year="1955" numbers="6 7 10"
        range="1" altitudes="high low" modifier="1">
    <text>Six guns in a ring, firing together on a whistle.</text>
  </site>

  <!-- Shoulder-fired missiles -->
  <site id="redeye" name="Redeye" origin="sortie" picture="manpads" first-year="1967"
        last-year="1986" numbers="5 7 9" altitudes="low" modifier="-1">
    <text>It can only chase you, so it comes as you leave.</text>
  </site>
  <site id="blowpipe" name="Blowpipe" origin="sortie" picture="manpads" first-year="1975"
        numbers="6 8 10" range="1" altitudes="low" modifier="-1">
    <text>Steered by a soldier’s thumb, and rarely well.</text>
  </site>
  <site id="rbs-70" name="RBS 70" origin="sortie" picture="manpads" first-year="1977"
        numbers="4 7 10" range="1" altitudes="low" modifier="-1">
    <text>It rides a laser beam, and no receiver warns of it.</text>
  </site>
  <site id="stinger" name="Stinger" origin="sortie" picture="manpads" first-year="1981"
        numbers="3 6 9" range="1" altitudes="low" modifier="-2">
    <text>Any hedge may have one.</text>
  </site>

  <!-- Battlefield missiles -->
  <site id="chaparral" name="Chaparral" origin="sortie" picture="sam-mobile" first-year="1969"
        numbers="5 7 10" range="1" altitudes="high low">
    <text>Four Sidewinders on a tracked carrier.</text>
  </site>
  <site id="rapier" name="Rapier" origin="sortie" picture="sam" first-year="1971" numbers="4 6 9"
        range="1" altitudes="low" traits="radar">
    <text>Small, quick and meant to hit rather than to pass close.</text>
  </site>
  <site id="crotale" name="Crotale" origin="sortie" picture="sam-mobile" first-year="1972"
        numbers="4 7 10" range="1" altitudes="high low" traits="radar">
    <text>It guards French airfields, and reacts in seconds.</text>
  </site>
  <site id="roland" name="Roland" origin="rulebook" picture="sam-mobile" first-year="1977"
        numbers="3 6 9" range="1" altitudes="high low" traits="radar">
    <text>It travels with the tanks and reloads itself.</text>
  </site>

  <!-- Area defense missiles -->
  <site id="hawk" name="Hawk" origin="rulebook" picture="sam" first-year="1960" numbers="4 7 10"
        range="2" altitudes="high low" traits="radar hawk">
    <text>A belt of them runs from the Baltic to the Alps, and there is no flying under it.</text>
  </site>
  <site id="i-hawk" name="Improved Hawk" origin="sortie" picture="sam" first-year="1972"
        numbers="3 6 9" range="2" altitudes="high low" traits="radar hawk">
    <text>The same three missiles on the launcher, with far better brains.</text>
  </site>
  <site id="nike-hercules" name="Nike Hercules" origin="rulebook" picture="sam-heavy"
        first-year="1958" last-year="1988" numbers="4 6 9" range="3" altitudes="high" modifier="1"
        traits="radar">
    <text>Five tons of rocket, which owns the sky above the clouds.</text>
  </site>
  <site id="bloodhound" name="Bloodhound" origin="sortie" picture="sam-heavy" first-year="1964"
        numbers="5 7 10" range="3" altitudes="high low" modifier="1" traits="radar">
    <text>Two ramjets and a long memory.</text>
  </site>
  <site id="patriot" name="Patriot" origin="rulebook" picture="sam-heavy" first-year="1982"
        numbers="2 5 8" range="3" altitudes="high low" modifier="-1" traits="radar">
    <text>Its radar does not turn. It simply knows.</text>
  </site>
  <site id="hq-2" name="HQ-2" origin="sortie" picture="sam-heavy" first-year="1967" numbers="5 7 10"
        range="2" altitudes="high" modifier="1" traits="radar">
    <text>Our own missile, sold in friendlier days.</text>
  </site>

  <!-- Ships -->
  <site id="naval-gun" name="76 mm Mount" origin="sortie" picture="ship" numbers="4 7 10"
        altitudes="high low" traits="naval">
    <text>A frigate’s quick-firing gun, with proximity fuzes.</text>
  </site>
  <site id="phalanx" name="Phalanx" origin="sortie" picture="ship" first-year="1980" numbers="2 5 9"
        altitudes="low" modifier="-1" traits="naval radar">
    <text>A white dome that opens fire by itself.</text>
  </site>
  <site id="sea-cat" name="Sea Cat" origin="sortie" picture="ship" first-year="1962"
        numbers="6 8 10" range="1" altitudes="high low" traits="naval">
    <text>Slow enough to watch, and fitted to everything.</text>
  </site>
  <site id="sea-sparrow" name="Sea Sparrow" origin="sortie" picture="ship" first-year="1968"
        numbers="4 6 9" range="1" altitudes="high low" traits="naval radar">
    <text>Eight missiles in a box on the stern.</text>
  </site>
  <site id="sea-dart" name="Sea Dart" origin="sortie" picture="ship" first-year="1973"
        numbers="3 6 9" range="3" altitudes="high" traits="naval radar">
    <text>Deadly over open water, and blind among the waves.</text>
  </site>
  <site id="terrier" name="Terrier" origin="sortie" picture="ship" first-year="1956"
        last-year="1989" numbers="5 7 10" range="2" altitudes="high low" traits="naval radar">
    <text>The cruiser’s twin arms swing round and point at you.</text>
  </site>
  <site id="standard" name="Standard" origin="sortie" picture="ship" first-year="1970"
        numbers="3 6 9" range="3" altitudes="high low" modifier="-1" traits="naval radar">
    <text>The outer wall of a carrier group.</text>
  </site>

  <!-- Attacks that only events make -->
  <site id="stray-burst" name="Stray Burst" origin="sortie" picture="gun" numbers="6 10 12"
        altitudes="high low">
    <text>Tracer, from a place that the map calls empty.</text>
  </site>
  <site id="hidden-battery" name="Hidden Battery" origin="sortie" picture="sam-mobile"
        numbers="4 8 10" altitudes="high low">
    <text>It kept its radar off until you were overhead.</text>
  </site>
  <site id="unseen-fighter" name="Unseen Fighter" origin="sortie" picture="radar" numbers="2 8 11"
        altitudes="high low">
    <text>The first sign of him is the smoke of his missile.</text>
  </site>
  <site id="own-defenses" name="Our Own Defenses" origin="sortie" picture="sam" numbers="5 9 12"
        altitudes="high low">
    <text>Nobody told them that you were coming back this way.</text>
  </site>

  <!-- Fighters -->
  <bandit id="f-100" name="F-100" origin="sortie" picture="f-100" first-year="1954" last-year="1982"
          numbers="5 8 10" modifier="1">
    <text>The Super Sabre is past its best, but still has four cannon.</text>
  </bandit>
  <bandit id="f-104g" name="F-104G" origin="rulebook" picture="f-104" first-year="1961"
          last-year="1987" numbers="4 7 10" range="1" modifier="1">
    <text>One fast pass, and half of Germany to turn around in.</text>
  </bandit>
  <bandit id="f-5" name="F-5" origin="rulebook" picture="f-5" first-year="1964" numbers="4 7 10"
          range="1" modifier="-1">
    <text>So small that you lose it while you are looking at it.</text>
  </bandit>
  <bandit id="mirage-iii" name="Mirage III" origin="rulebook" picture="mirage-iii" first-year="1961"
          numbers="4 7 9" range="1">
    <text>A delta that makes one magnificent turn.</text>
  </bandit>
  <bandit id="lightning" name="Lightning" origin="sortie" picture="lightning" first-year="1960"
          last-year="1988" numbers="3 7 10" range="1">
    <text>It climbs like a rocket and has about as much fuel.</text>
  </bandit>
  <bandit id="draken" name="Draken" origin="sortie" picture="draken" first-year="1960"
          numbers="4 7 10" range="1">
    <text>A double delta, off a stretch of forest road.</text>
  </bandit>
  <bandit id="f-4" name="F-4" origin="rulebook" picture="f-4" first-year="1961" numbers="3 6 9"
          range="1" modifier="1">
    <text>Two men, eight missiles and a smoke trail that shows for miles.</text>
  </bandit>
  <bandit id="harrier" name="Harrier" origin="sortie" picture="harrier" first-year="1969"
          numbers="4 7 9" range="1" modifier="-1">
    <text>It can almost stop in the air, and you cannot.</text>
  </bandit>
  <bandit id="mirage-f1" name="Mirage F1" origin="sortie" picture="mirage-f1" first-year="1974"
          numbers="3 7 9" range="2">
    <text>A Mirage with a tail, and better manners.</text>
  </bandit>
  <bandit id="viggen" name="Viggen" origin="sortie" picture="viggen" first-year="1979"
          numbers="3 6 9" range="2">
    <text>It shares its radar picture with its wingmen, and comes in silent.</text>
  </bandit>
  <bandit id="f-16" name="F-16" origin="rulebook" picture="f-16" first-year="1979" numbers="3 6 8"
          range="1" modifier="-2">
    <text>Do not try to turn with it.</text>
  </bandit>
  <bandit id="f-15" name="F-15" origin="rulebook" picture="f-15" first-year="1976" numbers="2 5 8"
          range="2" modifier="-1">
    <text>It sees first and shoots first.</text>
  </bandit>
  <bandit id="f-14" name="F-14" origin="sortie" picture="f-14" first-year="1974" numbers="3 6 9"
          range="3">
    <text>The fleet’s defender fires from beyond all reason.</text>
  </bandit>
  <bandit id="f-18" name="F/A-18" origin="sortie" picture="f-18" first-year="1983" numbers="3 6 9"
          range="2" modifier="-1">
    <text>As dangerous when it is slow as when it is fast.</text>
  </bandit>
  <bandit id="mirage-2000" name="Mirage 2000" origin="sortie" picture="mirage-2000"
          first-year="1984" numbers="3 6 8" range="2" modifier="-1">
    <text>The delta again, tamed by a computer.</text>
  </bandit>
  <bandit id="tornado-f3" name="Tornado F.3" origin="rulebook" picture="tornado" first-year="1985"
          numbers="3 6 9" range="2" modifier="1">
    <text>Made to wait over the North Sea for bombers, and no dogfighter.</text>
  </bandit>
  <bandit id="j-6" name="J-6" origin="sortie" picture="jet" first-year="1962" numbers="4 7 10">
    <text>Our old MiG-19, in great numbers.</text>
  </bandit>
  <bandit id="j-7" name="J-7" origin="sortie" picture="mig-21" first-year="1967" numbers="4 7 9"
          range="1">
    <text>Look twice: it has the same shape as your wingman.</text>
  </bandit>

  <!-- Bombers and strike aircraft -->
  <bandit id="f-111" name="F-111" origin="rulebook" picture="f-111" first-year="1967" modifier="-1"
          traits="bomber">
    <text>It comes under the radar at the speed of sound, in any weather.</text>
  </bandit>
  <bandit id="b-52" name="B-52" origin="sortie" picture="b-52" first-year="1955" modifier="1"
          traits="bomber">
    <text>Eight engines, and enough jammers to blot out its own huge echo.</text>
  </bandit>
  <bandit id="avro-vulcan" name="Vulcan" origin="sortie" picture="vulcan" first-year="1956"
          last-year="1984" traits="bomber">
    <text>A great bat, low over the sea.</text>
  </bandit>
  <bandit id="b-1" name="B-1B" origin="sortie" picture="b-1" first-year="1986" modifier="-3"
          traits="bomber">
    <text>A heavy bomber with the echo of a fighter.</text>
  </bandit>
  <bandit id="tornado-ids" name="Tornado IDS" origin="sortie" picture="tornado" first-year="1981"
          modifier="-2" traits="bomber">
    <text>It follows the valleys to our runways.</text>
  </bandit>
  <bandit id="a-6" name="A-6" origin="sortie" picture="a-6" first-year="1963" traits="bomber naval">
    <text>The carrier’s night attacker.</text>
  </bandit>
  <bandit id="jaguar" name="Jaguar" origin="sortie" picture="jaguar" first-year="1973"
          numbers="7 10 12" modifier="1">
    <text>A low-level striker with one missile for emergencies.</text>
  </bandit>
  <bandit id="a-10" name="A-10" origin="sortie" picture="a-10" first-year="1977" numbers="6 8 10"
          modifier="2">
    <text>A gun with wings. Stay out from in front of it.</text>
  </bandit>

  <!-- Unarmed aircraft -->
  <bandit id="e-3" name="E-3" origin="rulebook" picture="e-3" first-year="1977" modifier="2">
    <text>The eye of the whole alliance.</text>
  </bandit>
  <bandit id="rc-135" name="RC-135" origin="sortie" picture="rc-135" first-year="1964" modifier="1">
    <text>It flies along the border, listening, and hopes that you will switch something on.</text>
  </bandit>
  <bandit id="p-3" name="P-3" origin="sortie" picture="p-3" first-year="1962" modifier="2"
          traits="naval">
    <text>It drops buoys in the path of our submarines, and its crew waves.</text>
  </bandit>
  <bandit id="u-2" name="U-2" origin="rulebook" picture="u-2" first-year="1956" modifier="1"
          traits="high-speed">
    <text>A glider with a camera, at the very top of the sky.</text>
  </bandit>
  <bandit id="sr-71" name="SR-71" origin="rulebook" picture="sr-71" first-year="1966"
          last-year="1990" modifier="-1" traits="high-speed">
    <text>By the time that you have been told of it, it has gone.</text>
  </bandit>

  <bogey id="bogey" name="Bogey" origin="rulebook">
    <text>An echo on the screen. It may be anything, or nothing.</text>
  </bogey>
</pack>
