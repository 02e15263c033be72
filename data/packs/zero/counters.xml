<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <!-- The cup of 1941 -->
  <counter id="1941-lt-mg-f2a-newbie" name="Lt MG / Newbie F2A" origin="sortie" year="1941"
           site="lt-mg" bandit="f2a-newbie" copies="2"/>
  <counter id="1941-hvy-mg-f2a-green" name="Hvy MG / Green F2A" origin="sortie" year="1941"
           site="hvy-mg" bandit="f2a-green" copies="2"/>
  <counter id="1941-20mm-f2a-average" name="20 mm / Average F2A" origin="sortie" year="1941"
           site="20mm" bandit="f2a-average" copies="1"/>
  <counter id="1941-3in-f2a-veteran" name="3 in / Veteran F2A" origin="sortie" year="1941"
           site="3in" bandit="f2a-veteran" copies="1"/>
  <counter id="1941-lt-mg-f4f-newbie" name="Lt MG / Newbie F4F" origin="sortie" year="1941"
           site="lt-mg" bandit="f4f-newbie" copies="2"/>
  <counter id="1941-3in-f4f-green" name="3 in / Green F4F" origin="sortie" year="1941" site="3in"
           bandit="f4f-green" copies="2"/>
  <counter id="1941-37mm-f4f-average" name="37 mm / Average F4F" origin="sortie" year="1941"
           site="37mm" bandit="f4f-average" copies="2"/>
  <counter id="1941-no-site-f4f-veteran" name="No Site / Veteran F4F" origin="sortie" year="1941"
           bandit="f4f-veteran" copies="1"/>
  <counter id="1941-hvy-mg-p-40-newbie" name="Hvy MG / Newbie P-40" origin="sortie" year="1941"
           site="hvy-mg" bandit="p-40-newbie" copies="3"/>
  <counter id="1941-lt-mg-p-40-green" name="Lt MG / Green P-40" origin="sortie" year="1941"
           site="lt-mg" bandit="p-40-green" copies="3"/>
  <counter id="1941-no-site-p-40-average" name="No Site / Average P-40" origin="sortie" year="1941"
           bandit="p-40-average" copies="2"/>
  <counter id="1941-20mm-p-40-veteran" name="20 mm / Veteran P-40" origin="sortie" year="1941"
           site="20mm" bandit="p-40-veteran" copies="1"/>
  <counter id="1941-lt-mg-no-bandit" name="Lt MG / No Bandit" origin="sortie" year="1941"
           site="lt-mg" copies="2"/>
  <counter id="1941-hvy-mg-no-bandit" name="Hvy MG / No Bandit" origin="sortie" year="1941"
           site="hvy-mg" copies="2"/>
  <counter id="1941-37mm-no-bandit" name="37 mm / No Bandit" origin="sortie" year="1941" site="37mm"
           copies="1"/>
  <counter id="1941-3in-no-bandit" name="3 in / No Bandit" origin="sortie" year="1941" site="3in"
           copies="2"/>
  <counter id="1941-indicator-no-bandit" name="Special Site / No Bandit" origin="sortie" year="1941"
           indicator="true" copies="2"/>
  <counter id="1941-no-site-no-bandit" name="No Site / No Bandit" origin="sortie" year="1941"
           copies="1"/>

  <!-- The cup of 1942 -->
  <counter id="1942-lt-mg-f2a-newbie" name="Lt MG / Newbie F2A" origin="sortie" year="1942"
           site="lt-mg" bandit="f2a-newbie" copies="2"/>
  <counter id="1942-hvy-mg-f2a-green" name="Hvy MG / Green F2A" origin="sortie" year="1942"
           site="hvy-mg" bandit="f2a-green" copies="2"/>
  <counter id="1942-37mm-f2a-green" name="37 mm / Green F2A" origin="sortie" year="1942" site="37mm"
           bandit="f2a-green" copies="1"/>
  <counter id="1942-20mm-f2a-average" name="20 mm / Average F2A" origin="sortie" year="1942"
           site="20mm" bandit="f2a-average" copies="2"/>
  <counter id="1942-3in-f2a-veteran" name="3 in / Veteran F2A" origin="sortie" year="1942"
           site="3in" bandit="f2a-veteran" copies="1"/>
  <counter id="1942-no-site-f2a-legendary" name="No Site / Legendary F2A" origin="sortie"
           year="1942" bandit="f2a-legendary" copies="1"/>
  <counter id="1942-lt-mg-f4f-newbie" name="Lt MG / Newbie F4F" origin="sortie" year="1942"
           site="lt-mg" bandit="f4f-newbie" copies="2"/>
  <counter id="1942-no-site-f4f-newbie" name="No Site / Newbie F4F" origin="sortie" year="1942"
           bandit="f4f-newbie" copies="1"/>
  <counter id="1942-20mm-f4f-green" name="20 mm / Green F4F" origin="sortie" year="1942" site="20mm"
           bandit="f4f-green" copies="2"/>
  <counter id="1942-3in-f4f-green" name="3 in / Green F4F" origin="sortie" year="1942" site="3in"
           bandit="f4f-green" copies="2"/>
  <counter id="1942-37mm-f4f-average" name="37 mm / Average F4F" origin="sortie" year="1942"
           site="37mm" bandit="f4f-average" copies="2"/>
  <counter id="1942-3in-f4f-average" name="3 in / Average F4F" origin="sortie" year="1942"
           site="3in" bandit="f4f-average" copies="2"/>
  <counter id="1942-no-site-f4f-veteran" name="No Site / Veteran F4F" origin="sortie" year="1942"
           bandit="f4f-veteran" copies="2"/>
  <counter id="1942-hvy-mg-f4f-legendary" name="Hvy MG / Legendary F4F" origin="sortie" year="1942"
           site="hvy-mg" bandit="f4f-legendary" copies="1"/>
  <counter id="1942-20mm-p-39-newbie" name="20 mm / Newbie P-39" origin="sortie" year="1942"
           site="20mm" bandit="p-39-newbie" copies="1"/>
  <counter id="1942-no-site-p-39-green" name="No Site / Green P-39" origin="sortie" year="1942"
           bandit="p-39-green" copies="2"/>
  <counter id="1942-37mm-p-39-average" name="37 mm / Average P-39" origin="sortie" year="1942"
           site="37mm" bandit="p-39-average" copies="2"/>
  <counter id="1942-lt-mg-p-39-veteran" name="Lt MG / Veteran P-39" origin="sortie" year="1942"
           site="lt-mg" bandit="p-39-veteran" copies="1"/>
  <counter id="1942-lt-mg-no-bandit" name="Lt MG / No Bandit" origin="sortie" year="1942"
           site="lt-mg" copies="1"/>
  <counter id="1942-hvy-mg-no-bandit" name="Hvy MG / No Bandit" origin="sortie" year="1942"
           site="hvy-mg" copies="1"/>
  <counter id="1942-37mm-no-bandit" name="37 mm / No Bandit" origin="sortie" year="1942" site="37mm"
           copies="1"/>
  <counter id="1942-3in-no-bandit" name="3 in / No Bandit" origin="sortie" year="1942" site="3in"
           copies="2"/>
  <counter id="1942-indicator-no-bandit" name="Special Site / No Bandit" origin="sortie" year="1942"
           indicator="true" copies="2"/>
  <counter id="1942-no-site-no-bandit" name="No Site / No Bandit" origin="sortie" year="1942"
           copies="1"/>

  <!-- The cup of 1943 -->
  <counter id="1943-lt-mg-f4f-green" name="Lt MG / Green F4F" origin="sortie" year="1943"
           site="lt-mg" bandit="f4f-green" copies="2"/>
  <counter id="1943-hvy-mg-f4f-average" name="Hvy MG / Average F4F" origin="sortie" year="1943"
           site="hvy-mg" bandit="f4f-average" copies="2"/>
  <counter id="1943-no-site-f4f-veteran" name="No Site / Veteran F4F" origin="sortie" year="1943"
           bandit="f4f-veteran" copies="1"/>
  <counter id="1943-20mm-p-39-newbie" name="20 mm / Newbie P-39" origin="sortie" year="1943"
           site="20mm" bandit="p-39-newbie" copies="1"/>
  <counter id="1943-no-site-p-39-green" name="No Site / Green P-39" origin="sortie" year="1943"
           bandit="p-39-green" copies="2"/>
  <counter id="1943-37mm-p-39-average" name="37 mm / Average P-39" origin="sortie" year="1943"
           site="37mm" bandit="p-39-average" copies="1"/>
  <counter id="1943-lt-mg-p-39-veteran" name="Lt MG / Veteran P-39" origin="sortie" year="1943"
           site="lt-mg" bandit="p-39-veteran" copies="1"/>
  <counter id="1943-hvy-mg-p-40-newbie" name="Hvy MG / Newbie P-40" origin="sortie" year="1943"
           site="hvy-mg" bandit="p-40-newbie" copies="1"/>
  <counter id="1943-40mm-p-40-green" name="40 mm / Green P-40" origin="sortie" year="1943"
           site="40mm" bandit="p-40-green" copies="1"/>
  <counter id="1943-no-site-p-40-average" name="No Site / Average P-40" origin="sortie" year="1943"
           bandit="p-40-average" copies="2"/>
  <counter id="1943-20mm-p-40-veteran" name="20 mm / Veteran P-40" origin="sortie" year="1943"
           site="20mm" bandit="p-40-veteran" copies="1"/>
  <counter id="1943-90mm-p-38-green" name="90 mm / Green P-38" origin="sortie" year="1943"
           site="90mm" bandit="p-38-green" copies="1"/>
  <counter id="1943-no-site-p-38-average" name="No Site / Average P-38" origin="sortie" year="1943"
           bandit="p-38-average" copies="1"/>
  <counter id="1943-37mm-p-38-veteran" name="37 mm / Veteran P-38" origin="sortie" year="1943"
           site="37mm" bandit="p-38-veteran" copies="1"/>
  <counter id="1943-no-site-p-38-legendary" name="No Site / Legendary P-38" origin="sortie"
           year="1943" bandit="p-38-legendary" copies="1"/>
  <counter id="1943-20mm-f4u-newbie" name="20 mm / Newbie F4U" origin="sortie" year="1943"
           site="20mm" bandit="f4u-newbie" copies="1"/>
  <counter id="1943-3in-f4u-green" name="3 in / Green F4U" origin="sortie" year="1943" site="3in"
           bandit="f4u-green" copies="2"/>
  <counter id="1943-no-site-f4u-average" name="No Site / Average F4U" origin="sortie" year="1943"
           bandit="f4u-average" copies="2"/>
  <counter id="1943-40mm-f4u-veteran" name="40 mm / Veteran F4U" origin="sortie" year="1943"
           site="40mm" bandit="f4u-veteran" copies="1"/>
  <counter id="1943-hvy-mg-f4u-legendary" name="Hvy MG / Legendary F4U" origin="sortie" year="1943"
           site="hvy-mg" bandit="f4u-legendary" copies="1"/>
  <counter id="1943-lt-mg-no-bandit" name="Lt MG / No Bandit" origin="sortie" year="1943"
           site="lt-mg" copies="2"/>
  <counter id="1943-hvy-mg-no-bandit" name="Hvy MG / No Bandit" origin="sortie" year="1943"
           site="hvy-mg" copies="1"/>
  <counter id="1943-20mm-no-bandit" name="20 mm / No Bandit" origin="sortie" year="1943" site="20mm"
           copies="1"/>
  <counter id="1943-40mm-no-bandit" name="40 mm / No Bandit" origin="sortie" year="1943" site="40mm"
           copies="1"/>
  <counter id="1943-90mm-no-bandit" name="90 mm / No Bandit" origin="sortie" year="1943" site="90mm"
           copies="2"/>
  <counter id="1943-indicator-no-bandit" name="Special Site / No Bandit" origin="sortie" year="1943"
           indicator="true" copies="3"/>
  <counter id="1943-no-site-no-bandit" name="No Site / No Bandit" origin="sortie" year="1943"
           copies="3"/>

  <!-- The cup of 1944 -->
  <counter id="1944-hvy-mg-f4f-green" name="Hvy MG / Green F4F" origin="sortie" year="1944"
           site="hvy-mg" bandit="f4f-green" copies="2"/>
  <counter id="1944-no-site-f4f-average" name="No Site / Average F4F" origin="sortie" year="1944"
           bandit="f4f-average" copies="2"/>
  <counter id="1944-20mm-f4f-veteran" name="20 mm / Veteran F4F" origin="sortie" year="1944"
           site="20mm" bandit="f4f-veteran" copies="1"/>
  <counter id="1944-20mm-f6f-newbie" name="20 mm / Newbie F6F" origin="sortie" year="1944"
           site="20mm" bandit="f6f-newbie" copies="2"/>
  <counter id="1944-hvy-mg-f6f-green" name="Hvy MG / Green F6F" origin="sortie" year="1944"
           site="hvy-mg" bandit="f6f-green" copies="2"/>
  <counter id="1944-no-site-f6f-green" name="No Site / Green F6F" origin="sortie" year="1944"
           bandit="f6f-green" copies="2"/>
  <counter id="1944-40mm-f6f-average" name="40 mm / Average F6F" origin="sortie" year="1944"
           site="40mm" bandit="f6f-average" copies="2"/>
  <counter id="1944-no-site-f6f-average" name="No Site / Average F6F" origin="sortie" year="1944"
           bandit="f6f-average" copies="2"/>
  <counter id="1944-90mm-f6f-veteran" name="90 mm / Veteran F6F" origin="sortie" year="1944"
           site="90mm" bandit="f6f-veteran" copies="1"/>
  <counter id="1944-no-site-f6f-legendary" name="No Site / Legendary F6F" origin="sortie"
           year="1944" bandit="f6f-legendary" copies="1"/>
  <counter id="1944-lt-mg-p-38-newbie" name="Lt MG / Newbie P-38" origin="sortie" year="1944"
           site="lt-mg" bandit="p-38-newbie" copies="1"/>
  <counter id="1944-37mm-p-38-green" name="37 mm / Green P-38" origin="sortie" year="1944"
           site="37mm" bandit="p-38-green" copies="2"/>
  <counter id="1944-90mm-p-38-average" name="90 mm / Average P-38" origin="sortie" year="1944"
           site="90mm" bandit="p-38-average" copies="2"/>
  <counter id="1944-no-site-p-38-veteran" name="No Site / Veteran P-38" origin="sortie" year="1944"
           bandit="p-38-veteran" copies="1"/>
  <counter id="1944-40mm-p-38-legendary" name="40 mm / Legendary P-38" origin="sortie" year="1944"
           site="40mm" bandit="p-38-legendary" copies="1"/>
  <counter id="1944-lt-mg-no-bandit" name="Lt MG / No Bandit" origin="sortie" year="1944"
           site="lt-mg" copies="1"/>
  <counter id="1944-hvy-mg-no-bandit" name="Hvy MG / No Bandit" origin="sortie" year="1944"
           site="hvy-mg" copies="2"/>
  <counter id="1944-20mm-no-bandit" name="20 mm / No Bandit" origin="sortie" year="1944" site="20mm"
           copies="1"/>
  <counter id="1944-40mm-no-bandit" name="40 mm / No Bandit" origin="sortie" year="1944" site="40mm"
           copies="2"/>
  <counter id="1944-90mm-no-bandit" name="90 mm / No Bandit" origin="sortie" year="1944" site="90mm"
           copies="1"/>
  <counter id="1944-indicator-no-bandit" name="Special Site / No Bandit" origin="sortie" year="1944"
           indicator="true" copies="3"/>
  <counter id="1944-no-site-no-bandit" name="No Site / No Bandit" origin="sortie" year="1944"
           copies="3"/>

  <!-- The cup of 1945 -->
  <counter id="1945-hvy-mg-f4f-green" name="Hvy MG / Green F4F" origin="sortie" year="1945"
           site="hvy-mg" bandit="f4f-green" copies="1"/>
  <counter id="1945-no-site-f4f-average" name="No Site / Average F4F" origin="sortie" year="1945"
           bandit="f4f-average" copies="1"/>
  <counter id="1945-20mm-f4f-veteran" name="20 mm / Veteran F4F" origin="sortie" year="1945"
           site="20mm" bandit="f4f-veteran" copies="1"/>
  <counter id="1945-20mm-f6f-newbie" name="20 mm / Newbie F6F" origin="sortie" year="1945"
           site="20mm" bandit="f6f-newbie" copies="1"/>
  <counter id="1945-hvy-mg-f6f-green" name="Hvy MG / Green F6F" origin="sortie" year="1945"
           site="hvy-mg" bandit="f6f-green" copies="2"/>
  <counter id="1945-40mm-f6f-average" name="40 mm / Average F6F" origin="sortie" year="1945"
           site="40mm" bandit="f6f-average" copies="3"/>
  <counter id="1945-no-site-f6f-average" name="No Site / Average F6F" origin="sortie" year="1945"
           bandit="f6f-average" copies="1"/>
  <counter id="1945-90mm-f6f-veteran" name="90 mm / Veteran F6F" origin="sortie" year="1945"
           site="90mm" bandit="f6f-veteran" copies="2"/>
  <counter id="1945-no-site-f6f-legendary" name="No Site / Legendary F6F" origin="sortie"
           year="1945" bandit="f6f-legendary" copies="1"/>
  <counter id="1945-20mm-f4u-newbie" name="20 mm / Newbie F4U" origin="sortie" year="1945"
           site="20mm" bandit="f4u-newbie" copies="1"/>
  <counter id="1945-3in-f4u-green" name="3 in / Green F4U" origin="sortie" year="1945" site="3in"
           bandit="f4u-green" copies="2"/>
  <counter id="1945-no-site-f4u-average" name="No Site / Average F4U" origin="sortie" year="1945"
           bandit="f4u-average" copies="2"/>
  <counter id="1945-40mm-f4u-veteran" name="40 mm / Veteran F4U" origin="sortie" year="1945"
           site="40mm" bandit="f4u-veteran" copies="2"/>
  <counter id="1945-hvy-mg-f4u-legendary" name="Hvy MG / Legendary F4U" origin="sortie" year="1945"
           site="hvy-mg" bandit="f4u-legendary" copies="1"/>
  <counter id="1945-hvy-mg-no-bandit" name="Hvy MG / No Bandit" origin="sortie" year="1945"
           site="hvy-mg" copies="2"/>
  <counter id="1945-20mm-no-bandit" name="20 mm / No Bandit" origin="sortie" year="1945" site="20mm"
           copies="1"/>
  <counter id="1945-40mm-no-bandit" name="40 mm / No Bandit" origin="sortie" year="1945" site="40mm"
           copies="2"/>
  <counter id="1945-90mm-no-bandit" name="90 mm / No Bandit" origin="sortie" year="1945" site="90mm"
           copies="1"/>
  <counter id="1945-indicator-no-bandit" name="Special Site / No Bandit" origin="sortie" year="1945"
           indicator="true" copies="3"/>
  <counter id="1945-no-site-no-bandit" name="No Site / No Bandit" origin="sortie" year="1945"
           copies="2"/>

  <!-- The naval cup: counters for every year, then the guns that each year adds -->
  <counter id="naval-hvy-mg" name="Hvy MG" origin="sortie" naval="true" site="hvy-mg" copies="3"/>
  <counter id="naval-20mm" name="20 mm" origin="sortie" naval="true" site="20mm" copies="5"/>
  <counter id="naval-3in" name="3 in" origin="sortie" naval="true" site="3in" copies="2"/>
  <counter id="naval-5in" name="5 in" origin="sortie" naval="true" site="5in" copies="3"/>
  <counter id="naval-indicator" name="Special Site" origin="sortie" naval="true" indicator="true"
           copies="2"/>
  <counter id="naval-no-site" name="No Site" origin="sortie" naval="true" copies="5"/>
  <counter id="naval-1941-1-1in" name="1.1 in" origin="sortie" naval="true" year="1941" site="1-1in"
           copies="1"/>
  <counter id="naval-1941-hvy-mg" name="Hvy MG" origin="sortie" naval="true" year="1941"
           site="hvy-mg" copies="4"/>
  <counter id="naval-1942-1-1in" name="1.1 in" origin="sortie" naval="true" year="1942" site="1-1in"
           copies="3"/>
  <counter id="naval-1942-hvy-mg" name="Hvy MG" origin="sortie" naval="true" year="1942"
           site="hvy-mg" copies="2"/>
  <counter id="naval-1943-1-1in" name="1.1 in" origin="sortie" naval="true" year="1943" site="1-1in"
           copies="2"/>
  <counter id="naval-1943-40mm" name="40 mm" origin="sortie" naval="true" year="1943" site="40mm"
           copies="2"/>
  <counter id="naval-1944-40mm" name="40 mm" origin="sortie" naval="true" year="1944" site="40mm"
           copies="4"/>
  <counter id="naval-1944-5in" name="5 in" origin="sortie" naval="true" year="1944" site="5in"
           copies="1"/>
  <counter id="naval-1945-40mm" name="40 mm" origin="sortie" naval="true" year="1945" site="40mm"
           copies="5"/>
  <counter id="naval-1945-5in" name="5 in" origin="sortie" naval="true" year="1945" site="5in"
           copies="2"/>
</pack>
