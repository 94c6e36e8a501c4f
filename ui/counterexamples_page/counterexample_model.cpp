#include "ui/counterexamples_page/counterexample_model.h"

#include <algorithm>
#include <cmath>

#include "ui/document/engine_text.h"
#include "ui/document/run_record.h"
#include "ui/text.h"

namespace smces::ui {

void CounterexampleModel::clear() {
  beginResetModel();
  record_.reset();
  half_widths_.clear();
  reaches_.clear();
  endResetModel();
}

void CounterexampleModel::follow(std::shared_ptr<const RunRecord> record) {
  record_ = std::move(record);
  const Problem& problem = record_->problem();
  const std::vector<double>& centre = problem.region().centre();
  for (std::size_t i = half_widths_.size(); i < centre.size(); ++i)
    half_widths_.push_back(problem.region().half_width(i));
  const int count = static_cast<int>(record_->counterexamples().size());
  if (count <= rowCount()) return;
  beginInsertRows({}, rowCount(), count - 1);
  for (int row = rowCount(); row < count; ++row) {
    const std::vector<double>& start = at(row).start;
    double reach = 0;
    for (std::size_t i = 0; i < std::min(start.size(), centre.size()); ++i) {
      if (half_widths_[i] > 0) reach = std::max(reach, std::abs(start[i] - centre[i]) / half_widths_[i]);
    }
    reaches_.push_back(reach);
  }
  endInsertRows();
}

const Counterexample& CounterexampleModel::at(int row) const { return record_->counterexamples()[row]; }

int CounterexampleModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(reaches_.size());
}

int CounterexampleModel::columnCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : kColumns; }

double CounterexampleModel::number(int row, int column) const {
  switch (column) {
    case kTime: return at(row).step / record_->problem().model().ports.rate_hz;
    case kMargin: return at(row).margin.value_or(-HUGE_VAL);
    case kReturn: return at(row).total.value_or(-HUGE_VAL);
    case kStart: return reaches_[row];
    default: return row + 1;
  }
}

bool CounterexampleModel::before(int row, int other, int column) const {
  return column == kConstraint ? at(row).violation < at(other).violation : number(row, column) < number(other, column);
}

QString CounterexampleModel::start_text(int row) const {
  constexpr int kMostShown = 24;
  const Problem& problem = record_->problem();
  const std::vector<std::string>& names = problem.plant().coordinates.names;
  const std::vector<double>& start = at(row).start;
  QStringList parts;
  for (std::size_t i = 0; i < std::min(start.size(), names.size()) && parts.size() <= kMostShown; ++i) {
    if (start[i] == problem.region().centre()[i]) continue;
    parts.append(parts.size() < kMostShown ? to_qt(names[i]) + " = " + QLocale().toString(start[i], 'g', 4) : "…");
  }
  return parts.isEmpty() ? tr("The centre") : parts.join('\n');
}

QVariant CounterexampleModel::data(const QModelIndex& index, int role) const {
  const int row = index.row();
  const int column = index.column();

  if (role == Qt::TextAlignmentRole)
    return QVariant::fromValue(Qt::AlignVCenter | (column == kConstraint ? Qt::AlignLeft : Qt::AlignRight));
  if (role == Qt::ToolTipRole && column == kStart) return as_html(start_text(row)).replace('\n', "<br>");
  if (role == Qt::ToolTipRole) {
    return at(row).attempt > 0 ? tr("It refuted attempt %L1 at a certificate.").arg(at(row).attempt)
                               : tr("It was found in a hunt for failures, which spends none of δ.");
  }
  if (role != Qt::DisplayRole) return {};
  if (column == kNumber) return count_text(row + 1);
  if (column == kStart) return percent_text(std::round(100 * reaches_[row]) / 100);
  if (column == kConstraint) return violation_name(at(row).violation);
  const double value = number(row, column);
  return std::isfinite(value) ? QLocale().toString(value, 'g', column == kMargin && std::abs(value) < 100 ? 3 : 5)
                              : "–";
}

QVariant CounterexampleModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal) return {};
  if (role == Qt::DisplayRole)
    return QStringList{tr("No."), tr("Constraint"), tr("Time (s)"), tr("Margin"), tr("Return"), tr("Start")}.at(
        section);

  if (role != Qt::ToolTipRole) return {};
  return QStringList{tr("The order in which they were found. Later ones are of better policies."),
                     tr("The first constraint to be violated."),
                     tr("When it was first violated."),
                     tr("How far it was violated at its worst, in the units of its condition."),
                     tr("The sum of the rewards over the episode."),
                     tr("How far out the start is in its furthest state, against the project's region. A cell's "
                        "tooltip gives the start itself.")}
      .at(section);
}

CounterexampleOrder::CounterexampleOrder(CounterexampleModel& model) : QSortFilterProxyModel(&model), model_(model) {
  setSourceModel(&model);
}

void CounterexampleOrder::keep_only(const QString& violation) {
  violation_ = violation.toStdString();
  invalidate();
}

bool CounterexampleOrder::lessThan(const QModelIndex& left, const QModelIndex& right) const {
  return model_.before(left.row(), right.row(), left.column());
}

bool CounterexampleOrder::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const {
  return violation_.empty() || model_.at(row).violation == violation_;
}

}  // namespace smces::ui
