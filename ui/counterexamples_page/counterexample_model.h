#pragma once

#include <QAbstractTableModel>
#include <QSortFilterProxyModel>
#include <cstdint>
#include <memory>
#include <vector>

namespace smces {
struct Counterexample;
}

namespace smces::ui {

class RunRecord;

/// A run's counterexamples in the order found. A cell's text is made when it is shown.
class CounterexampleModel : public QAbstractTableModel {
  Q_OBJECT

 public:
  enum Column : std::uint8_t { kNumber, kConstraint, kTime, kMargin, kReturn, kStart, kColumns };

  using QAbstractTableModel::QAbstractTableModel;

  void clear();
  /// Adds the rows that are new. Until `clear`, every record must be of the same run.
  void follow(std::shared_ptr<const RunRecord> record);

  [[nodiscard]] const Counterexample& at(int row) const;
  [[nodiscard]] bool before(int row, int other, int column) const;

  [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
  [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
  [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

 private:
  /// What a column of numbers holds. A value that is missing counts as the worst.
  [[nodiscard]] double number(int row, int column) const;
  [[nodiscard]] QString start_text(int row) const;

  std::shared_ptr<const RunRecord> record_;
  std::vector<double> half_widths_;  // Of the region.
  std::vector<double> reaches_;      // For each row, how far out its start is.
};

/// Sorts by the numbers themselves, and shows one violation or all.
class CounterexampleOrder : public QSortFilterProxyModel {
  Q_OBJECT

 public:
  explicit CounterexampleOrder(CounterexampleModel& model);

  /// Empty for all.
  void keep_only(const QString& violation);

 protected:
  [[nodiscard]] bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;
  [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

 private:
  const CounterexampleModel& model_;
  std::string violation_;
};

}  // namespace smces::ui
