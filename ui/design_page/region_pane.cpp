#include "ui/design_page/region_pane.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <cmath>

#include "problem/limits.h"
#include "problem/problem.h"
#include "scenario/region_outline.h"
#include "ui/charts/chart_widget.h"
#include "ui/design_page/design_session.h"
#include "ui/design_page/region_edits.h"
#include "ui/document/latest_job.h"
#include "ui/document/project_document.h"
#include "ui/document/telling_states.h"
#include "ui/text.h"
#include "ui/widgets/when_shown.h"

namespace smces::ui {
namespace {

enum Handle : std::uint8_t { kRight, kLeft, kTop, kBottom, kCentre };

QList<QPointF> outline(const Region& region, RegionKind kind, std::size_t x, std::size_t y) {
  QList<QPointF> points;
  for (const auto& [along, up] : region_outline(region, kind, x, y)) points.append({along, up});
  return points;
}

QList<QPointF> sampled_starts(const Region& region, std::size_t x, std::size_t y) {
  constexpr int kStarts = 250;
  RandomStream random(stream_key({"drawn starts"}), 0);
  std::vector<double> start(region.centre().size());
  QList<QPointF> points;
  for (int i = 0; i < kStarts; ++i) {
    region.sample(random, Scenario::kAnywhere, start);
    points.append({start[x], start[y]});
  }
  return points;
}

/// To the round number that a drag over this distance can mean.
double snapped(double value, double reach) {
  const double step = std::pow(10, std::floor(std::log10(reach > 0 ? reach : 1)) - 1);
  return std::round(value / step) * step;
}

}  // namespace

struct RegionPane::Survey {
  explicit Survey(Project project) {
    const Model model = build_model(project);
    coordinates = model.plant->coordinates;
    const Region about_centre({.centre = project.region.centre}, coordinates);
    centre = about_centre.centre();
    limits = coordinate_limits(model, about_centre, project.region);
  }

  Coordinates coordinates;
  std::vector<double> centre;
  std::vector<double> limits;
};

RegionPane::RegionPane(DesignSession& session)
    : session_(session),
      chart_(new ChartWidget("region_chart", tr("Starts"))),
      x_(new QComboBox),
      y_(new QComboBox),
      lmi_(new QPushButton(tr("Compute from LMI"))),
      matrix_(new QPushButton(tr("Type P"))),
      half_widths_(new QPushButton(tr("Use Half-widths"))),
      surveying_(std::make_unique<LatestJob<std::shared_ptr<const Survey>>>([this](const auto& survey) {
        if (survey) take(*survey);
      })) {
  auto* axes = new QHBoxLayout;
  axes->setSpacing(8);
  for (const auto& [box, id, name] : {std::tuple(x_, "region_x", tr("Across")), std::tuple(y_, "region_y", tr("Up"))}) {
    box->setObjectName(id);
    box->setAccessibleName(name);
    box->setToolTip(tr("The region is drawn as its shadow on these two states."));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    axes->addWidget(new QLabel(name));
    axes->addWidget(box, 1);
    connect(box, &QComboBox::activated, this, &RegionPane::draw);
  }
  chart_->body()->insertLayout(1, axes);
  chart_->body()->addWidget(caption_label(
      tr("Drag a handle to change a half-width, or the middle one to move the centre. A limit is how far a state can "
         "go alone, either way.")));
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addWidget(chart_, 1);
  add_buttons();

  connect(chart_, &ChartWidget::handle_dragged, this, &RegionPane::drag);
  connect(chart_, &ChartWidget::handle_released, this, [this] { dragged_.reset(); });
  connect(&session.document(), &ProjectDocument::replaced, this, [this] {
    surveying_->cancel();
    survey_.reset();
    drawn_.reset();
    x_->clear();
    y_->clear();
  });
  refresh_on(session, &DesignSession::changed, this, &RegionPane::refresh);
}

RegionPane::~RegionPane() = default;

void RegionPane::add_buttons() {
  auto* row = new QHBoxLayout;
  static_cast<QBoxLayout*>(layout())->addLayout(row);
  const auto add = [&](QPushButton* button, const char* id, const QString& help, const DesignSession::Change& change) {
    button->setObjectName(id);
    button->setToolTip(as_html(help));
    row->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, button, change] { session_.apply(button->text(), change); });
  };
  add(lmi_, "compute_lmi",
      tr("Linearises the plant at the centre, and takes the largest ellipsoid that a linear gain keeps within the "
         "limits. It follows later changes of the plant."),
      DrawnRegion::by_lmi);
  add(matrix_, "type_matrix", tr("Writes the present region as the matrix P of s′Ps ≤ 1, for you to change."),
      [this](const Draft& draft) { return drawn_->as_matrix(draft); });
  add(half_widths_, "use_half_widths", tr("Replaces the region by the upright ellipsoid with the same half-widths."),
      [this](const Draft& draft) { return drawn_->as_half_widths(draft); });
  connect(matrix_, &QPushButton::clicked, this, [this] { Q_EMIT session_.field_wanted({"region", "matrix"}); });
}

void RegionPane::refresh() {
  if (!session_.document().pending() && std::exchange(surveyed_revision_, session_.revision()) != session_.revision())
    surveying_->run([draft = session_.draft()] { return std::make_shared<const Survey>(draft.project()); });
  follow_region();
}

void RegionPane::take(std::shared_ptr<const Survey> survey) {
  const bool same_states = survey_ && survey_->coordinates.names == survey->coordinates.names;
  survey_ = std::move(survey);
  const Coordinates& coordinates = survey_->coordinates;
  for (QComboBox* box : {x_, y_}) {
    if (same_states) break;
    drawn_.reset();
    box->clear();
    for (std::size_t i = 0; i < coordinates.names.size(); ++i) {
      if (coordinates.independent[i]) box->addItem(to_qt(coordinates.names[i]), static_cast<int>(i));
    }
    box->setCurrentIndex(-1);  // Until the region is known.
  }
  follow_region();
}

// A region that is written out is drawn at once. The LMI's is known only once the problem is.
void RegionPane::follow_region() {
  const ProjectDocument& document = session_.document();
  const Problem* problem = document.pending() ? nullptr : document.problem();
  bool current = false;
  bool by_lmi = false;
  try {
    const Project project = session_.draft().project();
    by_lmi = project.region.kind == RegionKind::Lmi;
    if (survey_ &&
        (!by_lmi || (problem != nullptr && problem->plant().coordinates.names == survey_->coordinates.names))) {
      const bool trims_alone = by_lmi && !project.policy.has_lmi_baseline();
      drawn_ =
          std::make_shared<const DrawnRegion>(project.region, survey_->coordinates,
                                              by_lmi ? problem->region() : Region(project.region, survey_->coordinates),
                                              trims_alone ? problem->project().solved_trim : std::vector<double>());
      current = true;
    }
  } catch (const InputError&) {
    current = false;  // The form says why.
  }
  if (!current && !document.pending()) drawn_.reset();
  if (drawn_ && (x_->currentIndex() < 0 || y_->currentIndex() < 0)) {
    const std::vector<int> states = telling_states(drawn_->coordinates, drawn_->region);
    x_->setCurrentIndex(x_->findData(states.at(0)));
    y_->setCurrentIndex(y_->findData(states.at(1)));
  }
  lmi_->setEnabled(!by_lmi);
  matrix_->setEnabled(current && drawn_->section.matrix.empty());
  half_widths_->setEnabled(current && (by_lmi || !drawn_->section.matrix.empty()));
  draw();
}

void RegionPane::draw() {
  Plot plot{.when_empty = session_.document().error().isEmpty()
                              ? tr("Working out the region…")
                              : tr("The region is drawn once the project's errors are mended.")};
  if (!drawn_ || x_->count() == 0) return chart_->set_plot(plot);
  const std::size_t x = x_->currentData().toUInt();
  const std::size_t y = y_->currentData().toUInt();
  const auto& [section, coordinates, region, trim] = *drawn_;
  plot.x = {.title = to_qt(coordinates.names[x]), .unit = to_qt(coordinates.units[x])};
  plot.y = {.title = to_qt(coordinates.names[y]), .unit = to_qt(coordinates.units[y])};
  plot.series = {{tr("Sampled starts"), scatter_look(2), sampled_starts(region, x, y)},
                 {tr("Start region"), line_look(0), outline(region, section.kind, x, y)}};
  const Problem* problem = session_.document().pending() ? nullptr : session_.document().problem();
  if (section.grow && problem != nullptr && problem->project().region.grow &&
      problem->region().centre().size() == region.centre().size())
    plot.series.append({tr("Fully grown"),
                        {line_look(0).colour, Look::Mark::Dots},
                        outline(problem->region().grown(1), section.kind, x, y)});
  for (const std::vector<double>& point :
       {region.extreme(x, 1), region.extreme(x, -1), region.extreme(y, 1), region.extreme(y, -1), region.centre()})
    plot.handles.append({point[x], point[y]});
  add_limits(plot, x, y);
  chart_->set_plot(plot);
}

void RegionPane::add_limits(Plot& plot, std::size_t x, std::size_t y) const {
  constexpr double kFurthest = 30;  // In half-widths. A limit beyond it would shrink the region to a dot.
  for (const auto& [state, on] : {std::pair(x, Limit::On::X), std::pair(y, Limit::On::Y)}) {
    const double limit = survey_->limits[state];
    const double width = drawn_->region.half_width(state);
    if (std::isinf(limit) || (width > 0 && limit > kFurthest * width)) continue;
    for (const double sign : {-1.0, 1.0}) plot.limits.append({survey_->centre[state] + sign * limit, tr("limit"), on});
  }
}

void RegionPane::drag(int handle, QPointF to) {
  if (!dragged_) {
    dragged_ = drawn_;
    ++drags_;
  }
  if (!dragged_) return;
  const std::size_t x = x_->currentData().toUInt();
  const std::size_t y = y_->currentData().toUInt();
  const DrawnRegion& from = *dragged_;
  const auto change = [&](const Draft& draft) {
    if (handle == kCentre) {
      const Draft across = from.with_centre(draft, x, snapped(to.x(), from.region.half_width(x)));
      return x == y ? across : from.with_centre(across, y, snapped(to.y(), from.region.half_width(y)));
    }
    const std::size_t state = handle < kTop ? x : y;
    return from.with_half_width(draft, state,
                                std::abs((handle < kTop ? to.x() : to.y()) - from.region.centre()[state]));
  };
  session_.apply(tr("Drag the start region"), change, QString("drag %1").arg(drags_));
}

}  // namespace smces::ui
