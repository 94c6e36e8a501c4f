#include "ui/viewer/plant_preview.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileInfo>
#include <QLabel>
#include <QToolButton>

#include "ui/document/latest_job.h"
#include "ui/text.h"
#include "ui/viewer/episode_view.h"
#include "ui/viewer/previewed_plant.h"
#include "ui/viewer/transport.h"
#include "ui/viewer/verdict.h"
#include "ui/widgets/button.h"
#include "ui/widgets/panel.h"

namespace smces::ui {

PlantPreview::PlantPreview()
    : use_onnx_(new QCheckBox),
      verify_(push_button("verify_previewed", tr("Verify It"), tr("Try for a certificate, in a new run"),
                          [this] { Q_EMIT verification_wanted(onnx_file_); })),
      view_(new EpisodeView("preview")),
      caption_(plain_label("preview_caption")),
      job_(std::make_unique<LatestJob<Episode>>(
          [this](const auto& episode) { episode ? play(*episode) : show_only(episode.error()); })) {
  auto* another = new QToolButton;
  another->setObjectName("another_start");
  another->setText(tr("New start"));
  another->setToolTip(tr("Simulates another scenario: a start from the region, with its own parameters and noise."));
  view_->transport().add_control(another);
  connect(another, &QToolButton::clicked, this, [this] {
    ++scenario_;
    simulate();
  });

  use_onnx_->setObjectName("preview_onnx");
  use_onnx_->setToolTip(
      tr("The policy that lies beside the project file. Without it, the plant is shown before training."));
  use_onnx_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  connect(use_onnx_, &QCheckBox::clicked, this, &PlantPreview::start_afresh);
  auto* offer = new QHBoxLayout;
  offer->addWidget(use_onnx_, 1);
  offer->addWidget(verify_);
  quieten(caption_);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addLayout(offer);
  column->addWidget(view_, 1);
  column->addWidget(caption_);
  set_problem(nullptr);
}

PlantPreview::~PlantPreview() = default;

void PlantPreview::set_problem(std::shared_ptr<const Problem> problem, const QString& onnx_file) {
  if (problem && problem == problem_ && onnx_file == onnx_file_) return;
  problem_ = std::move(problem);
  if (std::exchange(onnx_file_, onnx_file) != onnx_file) {
    view_->hide();  // What is on show would pass for this policy's work.
    use_onnx_->setChecked(true);
  }
  use_onnx_->setText(tr("Under %1").arg(QFileInfo(onnx_file).fileName().replace('&', "&&")));
  use_onnx_->setVisible(problem_ && !onnx_file.isEmpty());
  verify_->setVisible(problem_ && !onnx_file.isEmpty());
  start_afresh();
}

void PlantPreview::start_afresh() {
  plant_.reset();
  job_->cancel();
  if (!problem_) return show_only(tr("The plant is simulated here once the project loads."));
  if (view_->isHidden()) show_only(tr("Simulating…"));
  simulate();
}

void PlantPreview::showEvent(QShowEvent* /*event*/) {
  if (due_) simulate();
}

void PlantPreview::simulate() {
  due_ = !isVisible();
  if (due_ || !problem_) return;
  job_->run([problem = problem_, known = plant_, scenario = scenario_,
             onnx_file = to_path(use_onnx_->isChecked() ? onnx_file_ : QString())] {
    const auto plant = known ? known : std::make_shared<const PreviewedPlant>(problem, onnx_file);
    return Episode{plant, std::make_shared<Recording>(plant->record(scenario))};
  });
}

void PlantPreview::play(const Episode& episode) {
  plant_ = episode.plant;
  const Recording& recording = *episode.recording;
  const Outcome& outcome = recording.outcome;
  QStringList words{control_text(), verdict_of(recording, plant_->problem())};
  if (!outcome.safe() && outcome.violation_step <= 1)
    words.append(tr("As that is the first step, check the Start region and its centre."));
  if (!plant_->onnx_fault().empty())
    words.append(
        tr("%1 cannot be used: %2").arg(QFileInfo(onnx_file_).fileName(), engine_message(plant_->onnx_fault())));
  caption_->setText(words.join(' '));
  caption_->setAlignment(Qt::AlignLeft);
  view_->set_episode(episode.recording);
  view_->show();
  // Long enough to see how it goes wrong, but not to watch it fall for ever.
  view_->transport().play_from_start(outcome.safe() ? std::nullopt
                                                    : std::optional(outcome.violation_step + recording.horizon / 20));
}

QString PlantPreview::control_text() const {
  switch (plant_->control()) {
    case PreviewedPlant::Control::Onnx: return tr("This is one episode of the ONNX policy, and no certificate.");
    case PreviewedPlant::Control::Baseline: return tr("The baseline alone is in control.");
    case PreviewedPlant::Control::Trim: break;
  }
  return tr("No controller: the actions stay at their trim.");
}

void PlantPreview::show_only(const QString& text) {
  view_->hide();
  caption_->setAlignment(Qt::AlignCenter);
  caption_->setText(text);
}

}  // namespace smces::ui
