# rattler-build build --recipe packaging/recipe.yaml --channel conda-forge --output-dir build/package
package:
  name: smces
  version: 0.1.0

source:
  path: ..

build:
  number: 0
  script:
    - >-
      cmake -S . -B build/conda -G Ninja -Wno-dev -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG"
      -DCMAKE_CXX_FLAGS= -DCMAKE_C_FLAGS= -DCMAKE_INSTALL_PREFIX="$PREFIX" -DCMAKE_PREFIX_PATH="$PREFIX" -DSMCES_TESTS=OFF
      -DSMCES_UNITY=ON
    - cmake --build build/conda --parallel "$CPU_COUNT"
    - cmake --install build/conda

requirements:
  build:
    - gcc_linux-64 14.3.*
    - gxx_linux-64 14.3.*
    - cmake 4.4.*
    - ninja 1.13.*
  host:
    - dsdp 5.8.*
    - eigen 5.0.*
    - gymnasium 1.2.3.*
    - libboost-headers 1.91.*
    - libgl-devel 1.7.*
    - libhwy 1.4.*
    - libmujoco 3.12.*
    - libonnx 1.22.*
    - libprotobuf
    - libsqlite 3.53.*
    - cli11 2.7.*
    - nlohmann_json 3.12.*
    - onnxruntime-cpp 1.24.*
    - openmpi 5.0.*
    - openssl 3.6.*
    - python 3.12.*
    - qt6-charts 6.11.*
    - qt6-main 6.11.*
    - sqlitecpp 3.3.*
    - tomlplusplus 3.3.*
    - unicorn 2.1.*
    - clang 22.1.*
    - lld 22.1.*
    - llvm-tools 22.1.*
  run:
    - dsdp 5.8.*
    - unicorn 2.1.*
    # They build the firmware.
    - clang 22.1.*
    - lld 22.1.*
    - llvm-tools 22.1.*
    # The engine's headers include theirs.
    - eigen 5.0.*
    - nlohmann_json 3.12.*
  ignore_run_exports:
    from_package:
      - python

tests:
  - script:
      - smces synthesize "$PREFIX/share/smces/projects/cartpole.toml" --set certificate.epsilon=0.01 --max-steps 2e7
      - smces check "$PREFIX/share/smces/projects/benchmarks/hopper.toml"
      - smces export cartpole.smces --format nrf54l15dk --out firmware
      - smces flash cartpole.smces --target emulator
      - QT_QPA_PLATFORM=offscreen smces-workbench --version

about:
  summary: Searches for a tiny neural controller, certifies it by statistical model checking, and flashes it
  # Qt Charts binds the workbench, and Unicorn the emulated board.
  license: MIT AND GPL-3.0-only AND GPL-2.0-only
  license_file: LICENSE
