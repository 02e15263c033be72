project(
  'sortie',
  'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

application_id = 'org.sortie.Sortie'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

gio_dep = dependency('gio-2.0', version: '>= 2.74')
xml_dep = dependency('libxml-2.0', version: '>= 2.9.14')
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
csv_dep = cc.find_library('csv', has_headers: 'csv.h')
pango_dep = dependency('pangocairo', version: '>= 1.50')
cairo_pdf_dep = dependency('cairo-pdf', version: '>= 1.16')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
  ),
  language: 'c',
)

# In a release build, GCC optimizes the rules and the computer players as one program. That makes a
# link slow, so the objects also hold ordinary code, which is what the tests get. The engine's loops
# are too short to gain from vectors, and its many small functions gain from bolder inlining.
# It is only ever linked into programs, so its thread-local data can be reached directly. It reads
# neither errno nor floating-point flags, and its structs are too small for string instructions.
engine_args = []
whole_program_args = []
if get_option('buildtype') == 'release' and cc.get_id() == 'gcc' and not get_option('b_lto')
  engine_args = [
    '-flto',
    '-ffat-lto-objects',
    '-fPIE',
    '-fno-math-errno',
    '-fno-trapping-math',
    '-fno-tree-vectorize',
    '--param=max-inline-insns-auto=200',
    '--param=inline-unit-growth=300',
  ] + cc.get_supported_arguments('-mstringop-strategy=libcall')
  whole_program_args = ['-flto', '-flto=auto'] # only the first cancels -fno-lto
  add_project_link_arguments('-fno-lto', language: 'c')
endif

subdir('data')
subdir('ui')
subdir('help')
subdir('po')
subdir('src')
subdir('tests')
subdir('benchmarks')
subdir('trials')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
)
