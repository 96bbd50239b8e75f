# A chip goes by Mesa's name. Its aliases are Mesa's other names for it and AMD's, which OpenCL reports.
# AMD's PCI ids and figures follow its device_info table, Copyright (c) Advanced Micro Devices, Inc. (MIT); they are
# those of the most common revision, so a cut-down card can have less. Adreno's core counts follow Mesa (MIT).
# gfx6 and the cdna families have no definitions: their chips are recognised and offer the portable counters.
format: 1
chips:
  tahiti:
    family: gfx6
    constants: {NUM_SHADER_ENGINES: 2, NUM_SHADER_ARRAYS: 4, NUM_CUS: 28, NUM_SIMDS: 112, NUM_PRIM_PIPES: 2,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x6784, 0x678A, 0x679A, 0x679B, 0x679E]
    variants:
      - {pci: [0x6780, 0x6788, 0x6798, 0x6799], constants: {NUM_CUS: 32, NUM_SIMDS: 128}}
  pitcairn:
    family: gfx6
    constants: {NUM_SHADER_ENGINES: 2, NUM_SHADER_ARRAYS: 4, NUM_CUS: 20, NUM_SIMDS: 80, NUM_PRIM_PIPES: 2,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x6800, 0x6806, 0x6808, 0x6809, 0x6810, 0x6818, 0x684C]
    variants:
      - {pci: [0x6801, 0x6811, 0x6819], constants: {NUM_CUS: 16, NUM_SIMDS: 64}}
  verde:
    family: gfx6
    aliases: [capeverde]
    constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 2, NUM_CUS: 10, NUM_SIMDS: 40, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x6820, 0x6821, 0x6825, 0x6828, 0x682B, 0x682D, 0x6830, 0x6831, 0x6837, 0x683D]
    variants:
      - {pci: [0x6822, 0x6823, 0x6826, 0x6827, 0x682C, 0x682F, 0x6835, 0x683F], constants: {NUM_CUS: 8, NUM_SIMDS: 32}}
  oland:
    family: gfx6
    constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 6, NUM_SIMDS: 24, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x6600, 0x6601, 0x6604, 0x6605, 0x6606, 0x6607, 0x6608, 0x6610, 0x6611, 0x6613, 0x6617]
  hainan:
    family: gfx6
    constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 5, NUM_SIMDS: 20, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x6660, 0x6663, 0x6664, 0x6665, 0x6666, 0x6667, 0x666F]
  bonaire:
    family: gfx7
    aliases: [gfx704]
    constants: {NUM_SHADER_ENGINES: 2, NUM_SHADER_ARRAYS: 2, NUM_CUS: 14, NUM_SIMDS: 56, NUM_PRIM_PIPES: 2,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x6640, 0x6646, 0x6647, 0x6649, 0x6658, 0x665C, 0x665D, 0x665F]
  kaveri:
    family: gfx7
    aliases: [spectre, spooky, gfx700]
    constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 6, NUM_SIMDS: 24, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x1309, 0x130A, 0x130D, 0x1313, 0x131D]
    variants:
      - {pci: [0x130B, 0x1316, 0x131B], constants: {NUM_CUS: 3, NUM_SIMDS: 12}}
      - {pci: [0x130C, 0x130F, 0x131C], constants: {NUM_CUS: 8, NUM_SIMDS: 32}}
      - {pci: [0x130E, 0x1315, 0x1318], constants: {NUM_CUS: 4, NUM_SIMDS: 16}}
  kabini:
    family: gfx7
    aliases: [kalindi, gfx703]
    constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 2, NUM_SIMDS: 8, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x9830, 0x9831, 0x9832, 0x9833, 0x9834, 0x9835, 0x9836, 0x9837, 0x9838, 0x9839, 0x983D]
  mullins:
    family: gfx7
    constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 2, NUM_SIMDS: 8, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x9850, 0x9851, 0x9852, 0x9853, 0x9854, 0x9855, 0x9856]
  hawaii:
    family: gfx7
    aliases: [gfx701]
    constants: {NUM_SHADER_ENGINES: 4, NUM_SHADER_ARRAYS: 4, NUM_CUS: 44, NUM_SIMDS: 176, NUM_PRIM_PIPES: 4,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x67A0, 0x67A1, 0x67B0, 0x67B1, 0x67B9]
  iceland:
    family: gfx8
    aliases: [topaz]
    constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 6, NUM_SIMDS: 24, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x6900, 0x6901, 0x6902, 0x6907]
  tonga:
    family: gfx8
    aliases: [gfx802]
    constants: {NUM_SHADER_ENGINES: 4, NUM_SHADER_ARRAYS: 4, NUM_CUS: 32, NUM_SIMDS: 128, NUM_PRIM_PIPES: 4,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x6920, 0x6921, 0x6929, 0x692B, 0x692F, 0x6930, 0x6938, 0x6939]
  carrizo:
    family: gfx8
    aliases: [bristol ridge, gfx801]
    constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 8, NUM_SIMDS: 32, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x9874]
  fiji:
    family: gfx8
    constants: {NUM_SHADER_ENGINES: 4, NUM_SHADER_ARRAYS: 4, NUM_CUS: 64, NUM_SIMDS: 256, NUM_PRIM_PIPES: 4,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x7300, 0x730F]
  stoney:
    family: gfx8
    aliases: [gfx810]
    constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 3, NUM_SIMDS: 12, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x98E4]
  polaris10:
    family: gfx8
    aliases: [ellesmere, gfx803]
    constants: {NUM_SHADER_ENGINES: 4, NUM_SHADER_ARRAYS: 4, NUM_CUS: 36, NUM_SIMDS: 144, NUM_PRIM_PIPES: 4,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x67C0, 0x67C1, 0x67C2, 0x67C4, 0x67C7, 0x67D0, 0x67DF, 0x6FDF]
  polaris11:
    family: gfx8
    aliases: [baffin]
    constants: {NUM_SHADER_ENGINES: 2, NUM_SHADER_ARRAYS: 2, NUM_CUS: 16, NUM_SIMDS: 64, NUM_PRIM_PIPES: 2,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x67E0, 0x67E3, 0x67E8, 0x67EB, 0x67EF, 0x67FF]
  polaris12:
    family: gfx8
    aliases: [gfx804, lexa]
    constants: {NUM_SHADER_ENGINES: 2, NUM_SHADER_ARRAYS: 2, NUM_CUS: 10, NUM_SIMDS: 40, NUM_PRIM_PIPES: 2,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x6980, 0x6981, 0x6984, 0x6985, 0x6986, 0x6987, 0x6995, 0x6997, 0x699F]
  vegam:
    family: gfx8
    constants: {NUM_SHADER_ENGINES: 4, NUM_SHADER_ARRAYS: 4, NUM_CUS: 20, NUM_SIMDS: 80, NUM_PRIM_PIPES: 4,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x694E, 0x694F]
    variants:
      - {pci: [0x694C], constants: {NUM_CUS: 24, NUM_SIMDS: 96}}
  vega10:
    family: gfx9
    aliases: [gfx900]
    constants: {NUM_SHADER_ENGINES: 4, NUM_SHADER_ARRAYS: 4, NUM_CUS: 64, NUM_SIMDS: 256, NUM_PRIM_PIPES: 4,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x6860, 0x6861, 0x6862, 0x6863, 0x6864, 0x6867, 0x6868, 0x6869, 0x686A, 0x686B, 0x686C, 0x686D, 0x686E,
      0x687F]
  vega12:
    family: gfx9
    aliases: [gfx904]
    constants: {NUM_SHADER_ENGINES: 4, NUM_SHADER_ARRAYS: 4, NUM_CUS: 20, NUM_SIMDS: 80, NUM_PRIM_PIPES: 4,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x69A0, 0x69A1, 0x69A2, 0x69A3, 0x69AF]
  vega20:
    family: gfx9
    aliases: [gfx906]
    constants: {NUM_SHADER_ENGINES: 4, NUM_SHADER_ARRAYS: 4, NUM_CUS: 64, NUM_SIMDS: 256, NUM_PRIM_PIPES: 4,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8, SECOND_MEMORY_PORT: 1}
    pci: [0x66A0, 0x66A1, 0x66A2, 0x66A3, 0x66A4, 0x66A7, 0x66AF]
  raven:
    family: gfx9
    aliases: [gfx902, picasso]
    constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 11, NUM_SIMDS: 44, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x15D8, 0x15D9, 0x15DD]
  raven2:
    # Shares its PCI ids with raven, so only the name tells them apart.
    family: gfx9
    aliases: [gfx909]
    constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 3, NUM_SIMDS: 12, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
  renoir:
    family: gfx9
    aliases: [gfx90c]
    constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 8, NUM_SIMDS: 32, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x15E7, 0x1636, 0x1638, 0x164C]
  mi100:
    # Not in AMD's table; the figures are the Instinct MI100's.
    family: cdna1
    aliases: [arcturus, gfx908]
    constants: {NUM_SHADER_ENGINES: 8, NUM_SHADER_ARRAYS: 8, NUM_CUS: 120, NUM_SIMDS: 480, NUM_PRIM_PIPES: 0,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
  mi200:
    family: cdna2
    aliases: [gfx90a, aldebaran]
    constants: {NUM_SHADER_ENGINES: 8, NUM_SHADER_ARRAYS: 8, NUM_CUS: 112, NUM_SIMDS: 448, NUM_PRIM_PIPES: 0,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x740C, 0x740F]
  gfx940:
    family: cdna3
    aliases: [gfx942]
    constants: {NUM_SHADER_ENGINES: 4, NUM_SHADER_ARRAYS: 4, NUM_CUS: 40, NUM_SIMDS: 160, NUM_PRIM_PIPES: 0,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x74A1, 0x74A9]
  gfx950:
    family: cdna4
    constants: {NUM_SHADER_ENGINES: 4, NUM_SHADER_ARRAYS: 4, NUM_CUS: 36, NUM_SIMDS: 144, NUM_PRIM_PIPES: 0,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x75A0, 0x75A1]
  navi10:
    family: gfx10
    aliases: [gfx1010]
    constants: {NUM_SHADER_ENGINES: 2, NUM_SHADER_ARRAYS: 4, NUM_CUS: 40, NUM_SIMDS: 80, NUM_PRIM_PIPES: 4,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 16}
    pci: [0x7310, 0x7312, 0x7318, 0x7319, 0x731A, 0x731B, 0x731E, 0x731F]
  navi12:
    family: gfx10
    aliases: [gfx1011]
    constants: {NUM_SHADER_ENGINES: 2, NUM_SHADER_ARRAYS: 4, NUM_CUS: 40, NUM_SIMDS: 80, NUM_PRIM_PIPES: 4,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 16}
    pci: [0x7360, 0x7362]
  navi14:
    family: gfx10
    aliases: [gfx1012]
    constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 2, NUM_CUS: 24, NUM_SIMDS: 48, NUM_PRIM_PIPES: 4,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 16}
    pci: [0x7340, 0x7343]
    variants:
      - {pci: [0x7341, 0x7347], constants: {NUM_CUS: 22, NUM_SIMDS: 44}}
      - {pci: [0x734F], constants: {NUM_CUS: 20, NUM_SIMDS: 40}}
  gfx1013:
    # Not in AMD's table; the figures are the BC-250's.
    family: gfx10
    aliases: [cyan_skillfish]
    constants: {NUM_SHADER_ENGINES: 2, NUM_SHADER_ARRAYS: 4, NUM_CUS: 24, NUM_SIMDS: 48, NUM_PRIM_PIPES: 4,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 16}
  navi21:
    family: gfx103
    aliases: [gfx1030, sienna_cichlid]
    constants: {NUM_SHADER_ENGINES: 4, NUM_SHADER_ARRAYS: 8, NUM_CUS: 80, NUM_SIMDS: 160, NUM_PRIM_PIPES: 4,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 16}
    pci: [0x73A0, 0x73A1, 0x73A2, 0x73A3, 0x73A5, 0x73AB, 0x73AE, 0x73AF, 0x73BF]
  navi22:
    family: gfx103
    aliases: [gfx1031, navy_flounder]
    constants: {NUM_SHADER_ENGINES: 2, NUM_SHADER_ARRAYS: 4, NUM_CUS: 40, NUM_SIMDS: 80, NUM_PRIM_PIPES: 2,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 16}
    pci: [0x73C0, 0x73C1, 0x73C3, 0x73CE, 0x73DF]
  navi23:
    family: gfx103
    aliases: [gfx1032, dimgrey_cavefish]
    constants: {NUM_SHADER_ENGINES: 2, NUM_SHADER_ARRAYS: 4, NUM_CUS: 32, NUM_SIMDS: 64, NUM_PRIM_PIPES: 2,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 16}
    pci: [0x73E0, 0x73E1, 0x73EF, 0x73FF]
    variants:
      - {pci: [0x73E3], constants: {NUM_CUS: 28, NUM_SIMDS: 56}}
  navi24:
    family: gfx103
    aliases: [gfx1034, beige_goby]
    constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 2, NUM_CUS: 16, NUM_SIMDS: 32, NUM_PRIM_PIPES: 2,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 16}
    pci: [0x7420, 0x7421, 0x7422, 0x7423, 0x743F]
  vangogh:
    family: gfx103
    aliases: [gfx1033]
    constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 8, NUM_SIMDS: 16, NUM_PRIM_PIPES: 4,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 16}
    pci: [0x163F]
  rembrandt:
    family: gfx103
    aliases: [gfx1035, yellow_carp]
    constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 2, NUM_CUS: 12, NUM_SIMDS: 24, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 16}
    pci: [0x164D, 0x1681]
  raphael_mendocino:
    family: gfx103
    aliases: [gfx1036, raphael, mendocino]
    constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 2, NUM_SIMDS: 4, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 16}
    pci: [0x13C0, 0x1506, 0x164E]
  navi31:
    family: gfx11
    aliases: [gfx1100]
    constants: {NUM_SHADER_ENGINES: 6, NUM_SHADER_ARRAYS: 12, NUM_CUS: 96, NUM_SIMDS: 192, NUM_PRIM_PIPES: 12,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x73A8, 0x7448, 0x7449, 0x744A, 0x744B, 0x744C, 0x745E]
  navi32:
    family: gfx11
    aliases: [gfx1101]
    constants: {NUM_SHADER_ENGINES: 3, NUM_SHADER_ARRAYS: 6, NUM_CUS: 54, NUM_SIMDS: 108, NUM_PRIM_PIPES: 6,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x73C4, 0x73C5, 0x73C8, 0x7460, 0x7461, 0x7470, 0x7478, 0x747E]
  navi33:
    family: gfx11
    aliases: [gfx1102]
    constants: {NUM_SHADER_ENGINES: 2, NUM_SHADER_ARRAYS: 4, NUM_CUS: 32, NUM_SIMDS: 64, NUM_PRIM_PIPES: 4,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x73F0, 0x7480, 0x7481, 0x7483, 0x7487, 0x748B, 0x7499]
    variants:
      - {pci: [0x7489], constants: {NUM_CUS: 28, NUM_SIMDS: 56}}
  phoenix:
    family: gfx11
    aliases: [gfx1103, gfx1103_r1]
    constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 2, NUM_CUS: 12, NUM_SIMDS: 24, NUM_PRIM_PIPES: 2,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x15BF, 0x1900]
  phoenix2:
    family: gfx11
    aliases: [gfx1103_r2]
    constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 4, NUM_SIMDS: 8, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x15C8, 0x1901]
  gfx1150:
    family: gfx11
    aliases: [strix1]
    constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 2, NUM_CUS: 16, NUM_SIMDS: 32, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x150E]
  gfx1151:
    family: gfx11
    aliases: [strix_halo]
    constants: {NUM_SHADER_ENGINES: 2, NUM_SHADER_ARRAYS: 4, NUM_CUS: 40, NUM_SIMDS: 80, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x1586]
  gfx1152:
    family: gfx11
    aliases: [krackan1]
    constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 2, NUM_CUS: 8, NUM_SIMDS: 16, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x1114]
  gfx1153:
    family: gfx11
    constants: {NUM_SHADER_ENGINES: 1, NUM_SHADER_ARRAYS: 1, NUM_CUS: 4, NUM_SIMDS: 8, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x1902]
  gfx1200:
    family: gfx12
    aliases: [navi44]
    constants: {NUM_SHADER_ENGINES: 2, NUM_SHADER_ARRAYS: 4, NUM_CUS: 32, NUM_SIMDS: 64, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x7590]
  gfx1201:
    family: gfx12
    aliases: [navi48]
    constants: {NUM_SHADER_ENGINES: 4, NUM_SHADER_ARRAYS: 8, NUM_CUS: 64, NUM_SIMDS: 128, NUM_PRIM_PIPES: 1,
      SU_CLOCKS_PRIM: 1, SQ_MAX_COUNTERS: 8}
    pci: [0x7550, 0x7551]
  # A bare "a750" would also match Intel's Arc A750.
  fd605: {family: a6xx, aliases: [Adreno 605], constants: {NUM_CORES: 1}}
  fd608: {family: a6xx, aliases: [Adreno 608], constants: {NUM_CORES: 1}}
  fd610: {family: a6xx, aliases: [Adreno 610], constants: {NUM_CORES: 1}}
  fd612: {family: a6xx, aliases: [Adreno 612], constants: {NUM_CORES: 1}}
  fd615: {family: a6xx, aliases: [Adreno 615], constants: {NUM_CORES: 1}}
  fd616: {family: a6xx, aliases: [Adreno 616], constants: {NUM_CORES: 1}}
  fd618: {family: a6xx, aliases: [Adreno 618], constants: {NUM_CORES: 1}}
  fd619: {family: a6xx, aliases: [Adreno 619], constants: {NUM_CORES: 1}}
  fd620: {family: a6xx, aliases: [Adreno 620], constants: {NUM_CORES: 1}}
  fd621: {family: a6xx, aliases: [Adreno 621], constants: {NUM_CORES: 2}}
  fd623: {family: a6xx, aliases: [Adreno 623], constants: {NUM_CORES: 2}}
  fd630: {family: a6xx, aliases: [Adreno 630], constants: {NUM_CORES: 2}}
  fd640: {family: a6xx, aliases: [Adreno 640], constants: {NUM_CORES: 2}}
  fd643: {family: a6xx, aliases: [Adreno 643, Adreno 7c+ Gen 3], constants: {NUM_CORES: 2}}
  fd644: {family: a6xx, aliases: [Adreno 644], constants: {NUM_CORES: 3}}
  fd650: {family: a6xx, aliases: [Adreno 650], constants: {NUM_CORES: 3}}
  fd660: {family: a6xx, aliases: [Adreno 660], constants: {NUM_CORES: 3}}
  fd663: {family: a6xx, aliases: [Adreno 663], constants: {NUM_CORES: 3}}
  fd680: {family: a6xx, aliases: [Adreno 680], constants: {NUM_CORES: 4}}
  fd690: {family: a6xx, aliases: [Adreno 690], constants: {NUM_CORES: 8}}
  fd702: {family: a6xx, aliases: [Adreno 702], constants: {NUM_CORES: 1}}
  fd725: {family: a7xx, aliases: [Adreno 725], constants: {NUM_CORES: 4}}
  fd730: {family: a7xx, aliases: [Adreno 730], constants: {NUM_CORES: 4}}
  fd735: {family: a7xx, aliases: [Adreno 735], constants: {NUM_CORES: 3}}
  fd740: {family: a7xx, aliases: [Adreno 740, Adreno X1-85], constants: {NUM_CORES: 6}}
  fd750: {family: a7xx, aliases: [Adreno 750], constants: {NUM_CORES: 6}}
