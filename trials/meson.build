subdir('fuzzer')
