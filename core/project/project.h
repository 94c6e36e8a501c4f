#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "project/fields.h"
#include "project/sources.h"
#include "support/error.h"

namespace smces {

// The project file as written, with its expressions still text. docs/project-file.md explains every field.

enum class PlantKind : std::uint8_t { Equations, Mujoco };
enum class Conventions : std::uint8_t { Plain, Gymnasium };
enum class Integrator : std::uint8_t { Rk4, Euler };

inline constexpr int kMostSubsteps = 1024;

struct SignalSection {
  Text name;
  Text value;
};

struct PlantSection {
  Location where;
  PlantKind kind = PlantKind::Equations;
  double rate_hz = 0;
  Location rate_where;
  int steps = 0;
  // Equations.
  Integrator integrator = Integrator::Rk4;
  std::optional<int> substeps;
  // MuJoCo.
  Text model;  ///< As a name among the sources.
  Text keyframe;
  std::optional<double> timestep;
  Conventions conventions = Conventions::Plain;
  std::vector<SignalSection> set;
  std::vector<SignalSection> drive;
};

struct Distribution {
  enum class Kind : std::uint8_t { Uniform, Normal };
  Kind kind = Kind::Uniform;
  double mean = 0;
  double spread = 0;  ///< Half the width, or the standard deviation.

  static Distribution uniform(Interval range) {
    return {Kind::Uniform, range.middle(), range.high / 2 - range.low / 2};
  }
};

/// A fixed parameter has a value, and an uncertain one a distribution.
struct ParameterSection {
  Text name;
  Text value;
  std::optional<Distribution> distribution;
};

struct StateSection {
  Text name;
  Text unit;
  Text derivative;
  Text next;
};

struct ActionSection {
  Text name;
  Text unit;
  std::optional<Interval> range;
  std::optional<double> trim;
  std::optional<double> safe;
};

struct ObservationSection {
  Text name;
  Text unit;
  Text value;
};

struct CommandSection {
  Text name;
  Text unit;
  std::optional<Interval> range;
  std::optional<double> every;
  Text when;
};

struct MemorySection {
  Text name;
  double initial = 0;
  Text update;
};

struct ConstraintSection {
  Text name;
  Text require;
  std::optional<double> from;
  std::optional<double> until;
  bool terminal = false;
};

enum class RegionKind : std::uint8_t { Ellipsoid, Box, Lmi };

struct RegionSection {
  Location where;
  RegionKind kind = RegionKind::Ellipsoid;
  std::vector<NamedNumber> centre;
  std::vector<NamedNumber> radii;
  std::vector<std::vector<double>> matrix;
  Location matrix_where;
  std::vector<Text> states;
  std::vector<NamedNumber> sigma;
  bool grow = false;
  std::vector<NamedNumber> limits;
  // Of the LMI.
  double share = 0.5;
  std::optional<double> decay;
};

enum class NoiseKind : std::uint8_t {
  Relative,
  Additive,
  Range,
  Uniform,
  Bias,
  Gain,
  Quantise,
  DeadBand,
  Lag,
  Delay,
  Dropout,
  Stuck
};

struct NoiseSection {
  Location where;
  std::vector<Text> on;
  NoiseKind kind = NoiseKind::Additive;
  /// Each kind has one size, under the key that suits it: sigma, width, step, time_constant, steps or probability.
  double size = 0;
  std::optional<Interval> range;  ///< Drawn once for each scenario: a bias, a gain, or a delay's steps.
};

enum class DisturbanceKind : std::uint8_t { White, Coloured, Push };

struct DisturbanceSection {
  Text name;
  DisturbanceKind kind = DisturbanceKind::White;
  int size = 1;
  double sigma = 0;
  double time_constant = 0;
  Interval strength;
  double duration = 0;
  double from = 0;
  std::optional<double> until;
};

enum class Activation : std::uint8_t { Tanh, Relu };
enum class OutputKind : std::uint8_t { Linear, Tanh };

struct PolicySection {
  Location where;
  std::vector<int> hidden{8, 8};
  Activation activation = Activation::Tanh;
  OutputKind output = OutputKind::Linear;
  std::vector<Text> inputs;
  std::vector<Text> baseline;

  [[nodiscard]] bool has_lmi_baseline() const { return baseline.size() == 1 && baseline[0].text == "lmi"; }
};

struct CertificateSection {
  double epsilon = 1e-3;
  double delta = 0.01;
  std::optional<double> return_floor;
};

enum class SearchMethod : std::uint8_t { Default, Gait, Paper };

/// What is left unset, the method chooses.
struct SearchSection {
  SearchMethod method = SearchMethod::Default;
  std::optional<int> population;
  std::optional<int> scenarios;
  std::optional<double> sigma;
  std::optional<int> patience;
  std::optional<double> learning_rate;
  bool draft = true;
  // The gait method alone.
  std::optional<double> effort;
  std::optional<int> starts;
  std::optional<int> horizon;
  std::optional<double> final_sigma;
  double survival_bonus = 0;
  // The papers' method alone.
  std::optional<double> refine_learning_rate;
  double weight_decay = 0.005;
  double tau = 0.01;
  int iterations = 2000;
};

/// A model that shows an equation plant in 3D. It has no part in any result.
struct VisualSection {
  Text model;  ///< As a name among the sources.
  std::vector<SignalSection> joints;
};

struct Project {
  Sources sources;
  /// Every field that a certificate speaks of, in a form that ignores layout.
  std::string fingerprint;

  Text name;
  Text description;
  PlantSection plant;
  std::vector<ParameterSection> parameters;
  std::vector<SignalSection> signals;
  std::vector<StateSection> states;
  std::vector<ActionSection> actions;
  std::vector<ObservationSection> observations;
  std::vector<CommandSection> commands;
  std::vector<MemorySection> memory;
  Text reward{"0"};
  std::vector<ConstraintSection> constraints;
  RegionSection region;
  std::vector<NoiseSection> noise;
  std::vector<DisturbanceSection> disturbances;
  PolicySection policy;
  CertificateSection certificate;
  SearchSection search;
  VisualSection visual;

  /// The actions that hold the operating point, once the LMI has found them. They replace the declared trims.
  std::vector<double> solved_trim;
};

/// Throws InputError, with the file and line.
Project load_project(Sources sources);

/// The same plant with no noise, fault or disturbance.
Project without_noise(Project project);

}  // namespace smces
