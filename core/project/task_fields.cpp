// The keys that say what is to be certified, and how to search for it.

#include "project/section_fields.h"

namespace smces {
namespace {

constexpr double kSmallestEpsilon = 1e-8;
constexpr Bounds kStepSize{0, 100, true};
constexpr int kMostGenerations = 1'000'000'000;
constexpr const char* kAutomatic = QT_TRANSLATE_NOOP("Field", "automatic");

void declare_for_gait_method(Declarations& fields, SearchSection& search) {
  const bool chosen = search.method == SearchMethod::Gait;
  fields.number({"effort", QT_TRANSLATE_NOOP("Field", "Effort"),
                 QT_TRANSLATE_NOOP("Field",
                                   "How many control steps to search for before the first attempt. With this set, the "
                                   "search ends at its first certificate."),
                 "", kAutomatic},
                search.effort, {1, 1e15});
  fields.matters_if(chosen);
  fields.whole(
      {"starts", QT_TRANSLATE_NOOP("Field", "Racing networks"),
       QT_TRANSLATE_NOOP("Field", "How many sets of random weights race each other at first."), "", kAutomatic},
      search.starts, 1, 256);
  fields.matters_if(chosen);
  fields.whole(
      {"horizon", QT_TRANSLATE_NOOP("Field", "Training steps"),
       QT_TRANSLATE_NOOP("Field",
                         "How many control steps a rollout in training has at first. It should hold several strides."),
       "", kAutomatic},
      search.horizon, 1, kMostGenerations);
  fields.matters_if(chosen);
  fields.number(
      {"final_sigma", QT_TRANSLATE_NOOP("Field", "Final perturbation"),
       QT_TRANSLATE_NOOP(
           "Field",
           "How far the variations differ from the policy at the end. More gives a safer gait, and less a faster one."),
       "", kAutomatic},
      search.final_sigma, kStepSize);
  fields.matters_if(chosen);
  fields.number({"survival_bonus", QT_TRANSLATE_NOOP("Field", "Survival bonus"),
                 QT_TRANSLATE_NOOP("Field",
                                   "A part of each step's reward that the search ignores, so that standing still is no "
                                   "trap. Returns and bounds include it.")},
                search.survival_bonus);
  fields.matters_if(chosen);
}

void declare_for_papers_method(Declarations& fields, SearchSection& search) {
  const bool chosen = search.method == SearchMethod::Paper;
  fields.number({"refine_learning_rate", QT_TRANSLATE_NOOP("Field", "Refining rate"),
                 QT_TRANSLATE_NOOP("Field", "The learning rate after the first call of the solver."), "", kAutomatic},
                search.refine_learning_rate, kStepSize);
  fields.matters_if(chosen);
  fields.number({"weight_decay", QT_TRANSLATE_NOOP("Field", "Weight decay"),
                 QT_TRANSLATE_NOOP("Field", "How strongly the optimiser pulls the weights towards zero.")},
                search.weight_decay, {0, 1});
  fields.matters_if(search.method != SearchMethod::Default);
  fields.number(
      {"tau", QT_TRANSLATE_NOOP("Field", "Tolerance τ"),
       QT_TRANSLATE_NOOP("Field",
                         "The share by which a return in verification may fall below the worst return in training.")},
      search.tau, {0, 1});
  fields.matters_if(chosen);
  fields.whole({"iterations", QT_TRANSLATE_NOOP("Field", "Iterations"),
                QT_TRANSLATE_NOOP("Field", "The most generations in one call of the solver.")},
               search.iterations, 1, kMostGenerations);
  fields.matters_if(chosen);
}

}  // namespace

void declare(Declarations& fields, ConstraintSection& constraint) {
  declare_name(fields, constraint.name, "limit");
  fields.require("require", "a condition, as in require = \"abs(x) < 1\"");
  fields.expression({"require", QT_TRANSLATE_NOOP("Field", "Require"),
                     QT_TRANSLATE_NOOP("Field",
                                       "A condition that must hold after every step, such as abs(angle) < 0.6. Give "
                                       "quantities in different units constraints of their own.")},
                    constraint.require, Vocabulary::Task);
  fields.number({"from", QT_TRANSLATE_NOOP("Field", "From"),
                 QT_TRANSLATE_NOOP("Field", "It is checked from this time on, as for a settling time."), "s",
                 QT_TRANSLATE_NOOP("Field", "the start")},
                constraint.from, kNotNegative);
  fields.number(
      {"until", QT_TRANSLATE_NOOP("Field", "Until"), QT_TRANSLATE_NOOP("Field", "It is checked up to this time."), "s",
       QT_TRANSLATE_NOOP("Field", "the end")},
      constraint.until, kNotNegative);
  fields.flag(
      {"terminal", QT_TRANSLATE_NOOP("Field", "Ends the episode"),
       QT_TRANSLATE_NOOP(
           "Field", "Whether a violation also ends the episode, as a fall does. Any violation fails the scenario.")},
      constraint.terminal);
}

void declare(Declarations& fields, RegionSection& region) {
  region.where = fields.where();
  region.matrix_where = fields.where("matrix");
  fields.choice({"kind", QT_TRANSLATE_NOOP("Field", "Shape"),
                 QT_TRANSLATE_NOOP("Field",
                                   "Starts are uniform over an ellipsoid or a box. The LMI gives the largest ellipsoid "
                                   "that a linear gain keeps within the limits.")},
                region.kind,
                {{"ellipsoid", RegionKind::Ellipsoid}, {"box", RegionKind::Box}, {"lmi", RegionKind::Lmi}});
  fields.in_words({QT_TRANSLATE_NOOP("Field", "Ellipsoid"), QT_TRANSLATE_NOOP("Field", "Box"),
                   QT_TRANSLATE_NOOP("Field", "From the LMI")});
  fields.flag({"grow", QT_TRANSLATE_NOOP("Field", "Grow"),
               QT_TRANSLATE_NOOP("Field", "After each certificate, tries a larger region, up to the states' limits.")},
              region.grow);
  fields.number({"share", QT_TRANSLATE_NOOP("Field", "LMI's share"),
                 QT_TRANSLATE_NOOP("Field",
                                   "The share of each state's limit that the LMI's ellipsoid may use. With all of it "
                                   "there is nothing left to grow.")},
                region.share, {0, 1, true});
  fields.number({"decay", QT_TRANSLATE_NOOP("Field", "LMI's decay"),
                 QT_TRANSLATE_NOOP("Field", "How fast the LMI's ellipsoid must shrink under its gain."), "1/s",
                 QT_TRANSLATE_NOOP("Field", "4 / horizon")},
                region.decay, kNotNegative);
  fields.by_state(
      {"radii", QT_TRANSLATE_NOOP("Field", "Half-widths"),
       QT_TRANSLATE_NOOP("Field",
                         "How far a start may lie from the centre. A state that is not named starts at the centre.")},
      region.radii, kNotNegative, 0.1);
  fields.matters_if(region.kind != RegionKind::Lmi);
  fields.matrix(
      {"matrix", QT_TRANSLATE_NOOP("Field", "Matrix P"),
       QT_TRANSLATE_NOOP(
           "Field", "Instead of half-widths: the ellipsoid s′Ps ≤ 1 about the centre, with a line for each row of P."),
       "", QT_TRANSLATE_NOOP("Field", "none")},
      region.matrix);
  fields.matters_if(region.kind == RegionKind::Ellipsoid);
  fields.texts({"states", QT_TRANSLATE_NOOP("Field", "States of P"),
                QT_TRANSLATE_NOOP("Field", "The states that the rows of P stand for."), "",
                QT_TRANSLATE_NOOP("Field", "all, in order")},
               region.states, Vocabulary::States);
  fields.matters_if(region.kind == RegionKind::Ellipsoid);
  fields.by_state(
      {"centre", QT_TRANSLATE_NOOP("Field", "Centre"),
       QT_TRANSLATE_NOOP("Field", "The operating point. A state that is not named is at zero, or at its keyframe.")},
      region.centre, {}, 0);
  fields.by_state({"sigma", QT_TRANSLATE_NOOP("Field", "Gaussian spread"),
                   QT_TRANSLATE_NOOP("Field", "The standard deviation of a Gaussian that is added to the start.")},
                  region.sigma, kNotNegative, 0.01);
  fields.by_state({"limits", QT_TRANSLATE_NOOP("Field", "Limits"),
                   QT_TRANSLATE_NOOP("Field",
                                     "A state's greatest distance from the centre, for the LMI and for growth. By "
                                     "default it follows from the constraints.")},
                  region.limits, kPositive, 1);
}

void declare(Declarations& fields, CertificateSection& certificate) {
  fields.number({"epsilon", QT_TRANSLATE_NOOP("Field", "Failure chance ε"),
                 QT_TRANSLATE_NOOP("Field",
                                   "The greatest chance that a scenario breaks a constraint or returns less than the "
                                   "bound. A tenth of it takes ten times the scenarios.")},
                certificate.epsilon, {kSmallestEpsilon, 0.5});
  fields.number(
      {"delta", QT_TRANSLATE_NOOP("Field", "Doubt δ"),
       QT_TRANSLATE_NOOP(
           "Field",
           "The chance that the certificate itself is wrong: one minus the confidence. Lowering it costs little.")},
      certificate.delta, {1e-15, 0.5});
  fields.number(
      {"return_floor", QT_TRANSLATE_NOOP("Field", "Return floor"),
       QT_TRANSLATE_NOOP("Field",
                         "A return below this counts as a failure, and the search stops at its first certificate."),
       "", QT_TRANSLATE_NOOP("Field", "none")},
      certificate.return_floor);
}

void declare(Declarations& fields, SearchSection& search) {
  fields.choice({"method", QT_TRANSLATE_NOOP("Field", "Method"),
                 QT_TRANSLATE_NOOP("Field",
                                   "The default method needs no tuning. Gaits are for a plant that leaves its starts "
                                   "far behind, as a walker does. The last is SMC-ES as its paper prints it.")},
                search.method,
                {{"default", SearchMethod::Default}, {"gait", SearchMethod::Gait}, {"paper", SearchMethod::Paper}});
  fields.in_words({QT_TRANSLATE_NOOP("Field", "Default"), QT_TRANSLATE_NOOP("Field", "For gaits"),
                   QT_TRANSLATE_NOOP("Field", "As in the paper")});
  fields.whole(
      {"population", QT_TRANSLATE_NOOP("Field", "Population"),
       QT_TRANSLATE_NOOP("Field", "How many variations of the policy are tried in each generation. It must be even."),
       "", kAutomatic},
      search.population, 4, 16'384);
  if (search.population.value_or(0) % 2 != 0)
    fields.refuse("population", "search.population must be even, as candidates come in pairs");
  fields.whole({"scenarios", QT_TRANSLATE_NOOP("Field", "Scenarios"),
                QT_TRANSLATE_NOOP("Field", "On how many scenarios each variation is tried at first."), "", kAutomatic},
               search.scenarios, 1, 1024);
  fields.number({"sigma", QT_TRANSLATE_NOOP("Field", "Perturbation"),
                 QT_TRANSLATE_NOOP("Field", "How far the variations differ from the policy at first."), "", kAutomatic},
                search.sigma, kStepSize);
  fields.whole({"patience", QT_TRANSLATE_NOOP("Field", "Patience"),
                QT_TRANSLATE_NOOP("Field", "How many generations without progress count as a stall."), "", kAutomatic},
               search.patience, 1, kMostGenerations);
  fields.number(
      {"learning_rate", QT_TRANSLATE_NOOP("Field", "Learning rate"),
       QT_TRANSLATE_NOOP("Field", "How far the policy moves towards its better variations in each generation."), "",
       kAutomatic},
      search.learning_rate, kStepSize);
  fields.flag(
      {"draft", QT_TRANSLATE_NOOP("Field", "Train on a draft"),
       QT_TRANSLATE_NOOP(
           "Field", "Trains on a faster, rougher version of a MuJoCo model. Verification always uses the exact one.")},
      search.draft);
  declare_for_gait_method(fields, search);
  declare_for_papers_method(fields, search);
}

}  // namespace smces
