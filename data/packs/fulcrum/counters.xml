<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <!-- Europe, 1968 to 1971 -->
  <counter id="1968-small-arms-f-100" name="Small Arms / F-100" origin="sortie" site="small-arms"
           bandit="f-100" copies="2"/>
  <counter id="1968-small-arms-no-bandit" name="Small Arms / No Bandit" origin="sortie"
           site="small-arms" copies="2"/>
  <counter id="1968-m42-f-104g" name="M42 Duster / F-104G" origin="sortie" site="m42"
           bandit="f-104g" copies="2"/>
  <counter id="1968-m42-no-bandit" name="M42 Duster / No Bandit" origin="sortie" site="m42"
           copies="3"/>
  <counter id="1968-bofors-l70-f-104g" name="Bofors L70 / F-104G" origin="sortie" site="bofors-l70"
           bandit="f-104g" copies="2"/>
  <counter id="1968-bofors-l70-f-5" name="Bofors L70 / F-5" origin="sortie" site="bofors-l70"
           bandit="f-5" copies="2"/>
  <counter id="1968-bofors-l70-no-bandit" name="Bofors L70 / No Bandit" origin="sortie"
           site="bofors-l70" copies="3"/>
  <counter id="1968-oerlikon-mirage-iii" name="Oerlikon 35 mm / Mirage III" origin="sortie"
           site="oerlikon" bandit="mirage-iii" copies="2"/>
  <counter id="1968-vulcan-lightning" name="M163 Vulcan / Lightning" origin="sortie" site="vulcan"
           bandit="lightning" copies="1"/>
  <counter id="1968-redeye-f-100" name="Redeye / F-100" origin="sortie" site="redeye" bandit="f-100"
           copies="1"/>
  <counter id="1968-redeye-no-bandit" name="Redeye / No Bandit" origin="sortie" site="redeye"
           copies="2"/>
  <counter id="1968-hawk-f-4" name="Hawk / F-4" origin="sortie" site="hawk" bandit="f-4"
           copies="2"/>
  <counter id="1968-hawk-no-bandit" name="Hawk / No Bandit" origin="sortie" site="hawk" copies="3"/>
  <counter id="1968-nike-hercules-mirage-iii" name="Nike Hercules / Mirage III" origin="sortie"
           site="nike-hercules" bandit="mirage-iii" copies="1"/>
  <counter id="1968-nike-hercules-no-bandit" name="Nike Hercules / No Bandit" origin="sortie"
           site="nike-hercules" copies="2"/>
  <counter id="1968-no-site-f-104g" name="No Site / F-104G" origin="sortie" bandit="f-104g"
           copies="2"/>
  <counter id="1968-no-site-lightning" name="No Site / Lightning" origin="sortie" bandit="lightning"
           copies="1"/>
  <counter id="1968-no-site-f-4" name="No Site / F-4" origin="sortie" bandit="f-4" copies="1"/>
  <counter id="1968-no-site-no-bandit" name="No Site / No Bandit" origin="sortie" copies="3"/>

  <!-- Europe, 1975 to 1979 -->
  <counter id="1975-small-arms-f-5" name="Small Arms / F-5" origin="sortie" site="small-arms"
           bandit="f-5" copies="2"/>
  <counter id="1975-rh-202-f-104g" name="Rh 202 / F-104G" origin="sortie" site="rh-202"
           bandit="f-104g" copies="2"/>
  <counter id="1975-rh-202-no-bandit" name="Rh 202 / No Bandit" origin="sortie" site="rh-202"
           copies="2"/>
  <counter id="1975-m42-f-100" name="M42 Duster / F-100" origin="sortie" site="m42" bandit="f-100"
           copies="1"/>
  <counter id="1975-bofors-l70-mirage-iii" name="Bofors L70 / Mirage III" origin="sortie"
           site="bofors-l70" bandit="mirage-iii" copies="2"/>
  <counter id="1975-bofors-l70-no-bandit" name="Bofors L70 / No Bandit" origin="sortie"
           site="bofors-l70" copies="4"/>
  <counter id="1975-vulcan-f-4" name="M163 Vulcan / F-4" origin="sortie" site="vulcan" bandit="f-4"
           copies="1"/>
  <counter id="1975-vulcan-no-bandit" name="M163 Vulcan / No Bandit" origin="sortie" site="vulcan"
           copies="2"/>
  <counter id="1975-redeye-harrier" name="Redeye / Harrier" origin="sortie" site="redeye"
           bandit="harrier" copies="1"/>
  <counter id="1975-blowpipe-no-bandit" name="Blowpipe / No Bandit" origin="sortie" site="blowpipe"
           copies="2"/>
  <counter id="1975-chaparral-f-104g" name="Chaparral / F-104G" origin="sortie" site="chaparral"
           bandit="f-104g" copies="2"/>
  <counter id="1975-rapier-lightning" name="Rapier / Lightning" origin="sortie" site="rapier"
           bandit="lightning" copies="1"/>
  <counter id="1975-crotale-mirage-f1" name="Crotale / Mirage F1" origin="sortie" site="crotale"
           bandit="mirage-f1" copies="1"/>
  <counter id="1975-hawk-f-104g" name="Hawk / F-104G" origin="sortie" site="hawk" bandit="f-104g"
           copies="1"/>
  <counter id="1975-hawk-no-bandit" name="Hawk / No Bandit" origin="sortie" site="hawk" copies="2"/>
  <counter id="1975-i-hawk-f-4" name="Improved Hawk / F-4" origin="sortie" site="i-hawk"
           bandit="f-4" copies="2"/>
  <counter id="1975-nike-hercules-f-5" name="Nike Hercules / F-5" origin="sortie"
           site="nike-hercules" bandit="f-5" copies="1"/>
  <counter id="1975-nike-hercules-no-bandit" name="Nike Hercules / No Bandit" origin="sortie"
           site="nike-hercules" copies="3"/>
  <counter id="1975-no-site-f-4" name="No Site / F-4" origin="sortie" bandit="f-4" copies="2"/>
  <counter id="1975-no-site-mirage-iii" name="No Site / Mirage III" origin="sortie"
           bandit="mirage-iii" copies="1"/>
  <counter id="1975-no-site-no-bandit" name="No Site / No Bandit" origin="sortie" copies="2"/>

  <!-- Europe, 1983 to 1985 -->
  <counter id="1983-small-arms-f-104g" name="Small Arms / F-104G" origin="sortie" site="small-arms"
           bandit="f-104g" copies="2"/>
  <counter id="1983-rh-202-f-5" name="Rh 202 / F-5" origin="sortie" site="rh-202" bandit="f-5"
           copies="2"/>
  <counter id="1983-rh-202-no-bandit" name="Rh 202 / No Bandit" origin="sortie" site="rh-202"
           copies="3"/>
  <counter id="1983-bofors-l70-f-4" name="Bofors L70 / F-4" origin="sortie" site="bofors-l70"
           bandit="f-4" copies="2"/>
  <counter id="1983-bofors-l70-no-bandit" name="Bofors L70 / No Bandit" origin="sortie"
           site="bofors-l70" copies="2"/>
  <counter id="1983-vulcan-f-16" name="M163 Vulcan / F-16" origin="sortie" site="vulcan"
           bandit="f-16" copies="1"/>
  <counter id="1983-gepard-mirage-f1" name="Gepard / Mirage F1" origin="sortie" site="gepard"
           bandit="mirage-f1" copies="1"/>
  <counter id="1983-gepard-no-bandit" name="Gepard / No Bandit" origin="sortie" site="gepard"
           copies="2"/>
  <counter id="1983-redeye-no-bandit" name="Redeye / No Bandit" origin="sortie" site="redeye"
           copies="1"/>
  <counter id="1983-stinger-harrier" name="Stinger / Harrier" origin="sortie" site="stinger"
           bandit="harrier" copies="1"/>
  <counter id="1983-stinger-no-bandit" name="Stinger / No Bandit" origin="sortie" site="stinger"
           copies="1"/>
  <counter id="1983-chaparral-mirage-iii" name="Chaparral / Mirage III" origin="sortie"
           site="chaparral" bandit="mirage-iii" copies="1"/>
  <counter id="1983-chaparral-no-bandit" name="Chaparral / No Bandit" origin="sortie"
           site="chaparral" copies="1"/>
  <counter id="1983-rapier-f-4" name="Rapier / F-4" origin="sortie" site="rapier" bandit="f-4"
           copies="2"/>
  <counter id="1983-roland-f-16" name="Roland / F-16" origin="sortie" site="roland" bandit="f-16"
           copies="1"/>
  <counter id="1983-roland-no-bandit" name="Roland / No Bandit" origin="sortie" site="roland"
           copies="2"/>
  <counter id="1983-hawk-f-104g" name="Hawk / F-104G" origin="sortie" site="hawk" bandit="f-104g"
           copies="2"/>
  <counter id="1983-i-hawk-f-15" name="Improved Hawk / F-15" origin="sortie" site="i-hawk"
           bandit="f-15" copies="1"/>
  <counter id="1983-i-hawk-no-bandit" name="Improved Hawk / No Bandit" origin="sortie" site="i-hawk"
           copies="2"/>
  <counter id="1983-nike-hercules-f-4" name="Nike Hercules / F-4" origin="sortie"
           site="nike-hercules" bandit="f-4" copies="1"/>
  <counter id="1983-nike-hercules-no-bandit" name="Nike Hercules / No Bandit" origin="sortie"
           site="nike-hercules" copies="1"/>
  <counter id="1983-patriot-no-bandit" name="Patriot / No Bandit" origin="sortie" site="patriot"
           copies="1"/>
  <counter id="1983-no-site-f-15" name="No Site / F-15" origin="sortie" bandit="f-15" copies="1"/>
  <counter id="1983-no-site-f-16" name="No Site / F-16" origin="sortie" bandit="f-16" copies="1"/>
  <counter id="1983-no-site-no-bandit" name="No Site / No Bandit" origin="sortie" copies="4"/>

  <!-- Europe, 1986 to 1991 -->
  <counter id="1986-small-arms-f-5" name="Small Arms / F-5" origin="sortie" site="small-arms"
           bandit="f-5" copies="1"/>
  <counter id="1986-rh-202-f-4" name="Rh 202 / F-4" origin="sortie" site="rh-202" bandit="f-4"
           copies="2"/>
  <counter id="1986-bofors-l70-mirage-f1" name="Bofors L70 / Mirage F1" origin="sortie"
           site="bofors-l70" bandit="mirage-f1" copies="1"/>
  <counter id="1986-bofors-l70-no-bandit" name="Bofors L70 / No Bandit" origin="sortie"
           site="bofors-l70" copies="1"/>
  <counter id="1986-oerlikon-no-bandit" name="Oerlikon 35 mm / No Bandit" origin="sortie"
           site="oerlikon" copies="2"/>
  <counter id="1986-vulcan-f-18" name="M163 Vulcan / F/A-18" origin="sortie" site="vulcan"
           bandit="f-18" copies="1"/>
  <counter id="1986-gepard-f-16" name="Gepard / F-16" origin="sortie" site="gepard" bandit="f-16"
           copies="2"/>
  <counter id="1986-gepard-no-bandit" name="Gepard / No Bandit" origin="sortie" site="gepard"
           copies="3"/>
  <counter id="1986-stinger-tornado-f3" name="Stinger / Tornado F.3" origin="sortie" site="stinger"
           bandit="tornado-f3" copies="2"/>
  <counter id="1986-stinger-no-bandit" name="Stinger / No Bandit" origin="sortie" site="stinger"
           copies="2"/>
  <counter id="1986-chaparral-harrier" name="Chaparral / Harrier" origin="sortie" site="chaparral"
           bandit="harrier" copies="1"/>
  <counter id="1986-rapier-tornado-f3" name="Rapier / Tornado F.3" origin="sortie" site="rapier"
           bandit="tornado-f3" copies="1"/>
  <counter id="1986-rapier-no-bandit" name="Rapier / No Bandit" origin="sortie" site="rapier"
           copies="1"/>
  <counter id="1986-crotale-mirage-2000" name="Crotale / Mirage 2000" origin="sortie" site="crotale"
           bandit="mirage-2000" copies="2"/>
  <counter id="1986-roland-f-4" name="Roland / F-4" origin="sortie" site="roland" bandit="f-4"
           copies="1"/>
  <counter id="1986-roland-no-bandit" name="Roland / No Bandit" origin="sortie" site="roland"
           copies="3"/>
  <counter id="1986-i-hawk-f-16" name="Improved Hawk / F-16" origin="sortie" site="i-hawk"
           bandit="f-16" copies="2"/>
  <counter id="1986-i-hawk-no-bandit" name="Improved Hawk / No Bandit" origin="sortie" site="i-hawk"
           copies="3"/>
  <counter id="1986-bloodhound-no-bandit" name="Bloodhound / No Bandit" origin="sortie"
           site="bloodhound" copies="1"/>
  <counter id="1986-patriot-f-15" name="Patriot / F-15" origin="sortie" site="patriot" bandit="f-15"
           copies="2"/>
  <counter id="1986-no-site-f-15" name="No Site / F-15" origin="sortie" bandit="f-15" copies="2"/>
  <counter id="1986-no-site-f-18" name="No Site / F/A-18" origin="sortie" bandit="f-18" copies="1"/>
  <counter id="1986-no-site-no-bandit" name="No Site / No Bandit" origin="sortie" copies="5"/>

  <!-- Northern coasts and fleets, 1979 to 1989 -->
  <counter id="sea-naval-gun-f-5" name="76 mm Mount / F-5" origin="sortie" site="naval-gun"
           bandit="f-5" copies="2"/>
  <counter id="sea-naval-gun-f-4" name="76 mm Mount / F-4" origin="sortie" site="naval-gun"
           bandit="f-4" copies="2"/>
  <counter id="sea-naval-gun-no-bandit" name="76 mm Mount / No Bandit" origin="sortie"
           site="naval-gun" copies="4"/>
  <counter id="sea-sea-cat-harrier" name="Sea Cat / Harrier" origin="sortie" site="sea-cat"
           bandit="harrier" copies="2"/>
  <counter id="sea-sea-cat-no-bandit" name="Sea Cat / No Bandit" origin="sortie" site="sea-cat"
           copies="3"/>
  <counter id="sea-sea-sparrow-f-16" name="Sea Sparrow / F-16" origin="sortie" site="sea-sparrow"
           bandit="f-16" copies="2"/>
  <counter id="sea-sea-sparrow-no-bandit" name="Sea Sparrow / No Bandit" origin="sortie"
           site="sea-sparrow" copies="3"/>
  <counter id="sea-sea-dart-harrier" name="Sea Dart / Harrier" origin="sortie" site="sea-dart"
           bandit="harrier" copies="1"/>
  <counter id="sea-sea-dart-no-bandit" name="Sea Dart / No Bandit" origin="sortie" site="sea-dart"
           copies="1"/>
  <counter id="sea-terrier-f-4" name="Terrier / F-4" origin="sortie" site="terrier" bandit="f-4"
           copies="1"/>
  <counter id="sea-terrier-no-bandit" name="Terrier / No Bandit" origin="sortie" site="terrier"
           copies="1"/>
  <counter id="sea-standard-f-14" name="Standard / F-14" origin="sortie" site="standard"
           bandit="f-14" copies="2"/>
  <counter id="sea-bofors-l70-draken" name="Bofors L70 / Draken" origin="sortie" site="bofors-l70"
           bandit="draken" copies="2"/>
  <counter id="sea-rbs-70-viggen" name="RBS 70 / Viggen" origin="sortie" site="rbs-70"
           bandit="viggen" copies="1"/>
  <counter id="sea-rbs-70-no-bandit" name="RBS 70 / No Bandit" origin="sortie" site="rbs-70"
           copies="2"/>
  <counter id="sea-no-site-f-14" name="No Site / F-14" origin="sortie" bandit="f-14" copies="1"/>
  <counter id="sea-no-site-draken" name="No Site / Draken" origin="sortie" bandit="draken"
           copies="1"/>
  <counter id="sea-no-site-no-bandit" name="No Site / No Bandit" origin="sortie" copies="1"/>

  <!-- Added to those from 1983 -->
  <counter id="sea-phalanx-f-18" name="Phalanx / F/A-18" origin="sortie" site="phalanx"
           bandit="f-18" copies="1"/>
  <counter id="sea-phalanx-no-bandit" name="Phalanx / No Bandit" origin="sortie" site="phalanx"
           copies="2"/>

  <!-- The Chinese border, from 1967 -->
  <counter id="china-small-arms-j-6" name="Small Arms / J-6" origin="sortie" site="small-arms"
           bandit="j-6" copies="4"/>
  <counter id="china-small-arms-no-bandit" name="Small Arms / No Bandit" origin="sortie"
           site="small-arms" copies="5"/>
  <counter id="china-s-60-j-6" name="57 mm / J-6" origin="sortie" site="s-60" bandit="j-6"
           copies="4"/>
  <counter id="china-s-60-j-7" name="57 mm / J-7" origin="sortie" site="s-60" bandit="j-7"
           copies="2"/>
  <counter id="china-s-60-no-bandit" name="57 mm / No Bandit" origin="sortie" site="s-60"
           copies="7"/>
  <counter id="china-hq-2-j-7" name="HQ-2 / J-7" origin="sortie" site="hq-2" bandit="j-7"
           copies="2"/>
  <counter id="china-hq-2-no-bandit" name="HQ-2 / No Bandit" origin="sortie" site="hq-2"
           copies="4"/>
  <counter id="china-no-site-j-6" name="No Site / J-6" origin="sortie" bandit="j-6" copies="4"/>
  <counter id="china-no-site-j-7" name="No Site / J-7" origin="sortie" bandit="j-7" copies="1"/>
  <counter id="china-no-site-no-bandit" name="No Site / No Bandit" origin="sortie" copies="6"/>

  <!-- Interceptors meet no sites. Their bogeys from 1968 to 1982 -->
  <counter id="bogey-f-100" name="No Site / F-100" origin="sortie" bandit="f-100" copies="2"/>
  <counter id="bogey-f-104g" name="No Site / F-104G" origin="sortie" bandit="f-104g" copies="4"/>
  <counter id="bogey-f-5" name="No Site / F-5" origin="sortie" bandit="f-5" copies="3"/>
  <counter id="bogey-f-4" name="No Site / F-4" origin="sortie" bandit="f-4" copies="5"/>
  <counter id="bogey-lightning" name="No Site / Lightning" origin="sortie" bandit="lightning"
           copies="2"/>
  <counter id="bogey-draken" name="No Site / Draken" origin="sortie" bandit="draken" copies="2"/>
  <counter id="bogey-blank" name="No Site / No Bandit" origin="sortie" copies="8"/>

  <!-- Added to those from 1979, in place of the F-100 -->
  <counter id="bogey-f-14" name="No Site / F-14" origin="sortie" bandit="f-14" copies="2"/>
  <counter id="bogey-f-15" name="No Site / F-15" origin="sortie" bandit="f-15" copies="3"/>
  <counter id="bogey-f-16" name="No Site / F-16" origin="sortie" bandit="f-16" copies="3"/>

  <!-- And from 1985 -->
  <counter id="bogey-f-18" name="No Site / F/A-18" origin="sortie" bandit="f-18" copies="2"/>
  <counter id="bogey-tornado-f3" name="No Site / Tornado F.3" origin="sortie" bandit="tornado-f3"
           copies="2"/>

  <!-- Angles of attack. Ahead is away from the center. -->
  <angle id="open-plain" name="Open Plain" origin="sortie" approach="ahead right behind left"
         pre-approach="ahead ahead-right right behind-right behind behind-left left ahead-left"
         copies="2"/>
  <angle id="ridge-behind" name="Ridge Behind" origin="sortie" approach="ahead right left"
         pre-approach="ahead ahead-right right left ahead-left" copies="3"/>
  <angle id="ridge-ahead" name="Ridge Ahead" origin="sortie" approach="right behind left"
         pre-approach="right behind-right behind behind-left left" copies="2"/>
  <angle id="hill-left" name="Hill to the Left" origin="sortie" approach="ahead right behind"
         pre-approach="ahead ahead-right right behind-right behind" copies="3"/>
  <angle id="hill-right" name="Hill to the Right" origin="sortie" approach="ahead behind left"
         pre-approach="ahead behind behind-left left ahead-left" copies="3"/>
  <angle id="valley" name="Valley" origin="sortie" approach="ahead behind"
         pre-approach="ahead ahead-right behind-right behind behind-left ahead-left" copies="2"/>
  <angle id="cross-valley" name="Cross Valley" origin="sortie" approach="ahead right left"
         pre-approach="right behind-right behind-left left" copies="2"/>
  <angle id="forest-ride" name="Forest Ride" origin="sortie" approach="ahead"
         pre-approach="ahead ahead-right ahead-left" copies="3"/>
  <angle id="town-edge" name="Edge of Town" origin="sortie" approach="ahead right"
         pre-approach="ahead ahead-right right behind-right" copies="2"/>
  <angle id="slag-heaps" name="Slag Heaps" origin="sortie" approach="ahead left"
         pre-approach="ahead behind-left left ahead-left" copies="2"/>
</pack>
