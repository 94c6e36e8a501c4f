#include "ui/counterexamples_page/counterexample_list.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>
#include <set>

#include "ui/counterexamples_page/counterexample_model.h"
#include "ui/text.h"
#include "verification/subject.h"

namespace smces::ui {

CounterexampleList::CounterexampleList()
    : Panel(tr("Counterexamples")),
      model_(new CounterexampleModel(this)),
      order_(new CounterexampleOrder(*model_)),
      filter_(new QComboBox),
      table_(new QTableView),
      count_(plain_label("counterexample_count")) {
  filter_->setObjectName("violation_filter");
  filter_->setAccessibleName(tr("Filter by constraint"));
  filter_->setToolTip(tr("Lists only the scenarios that violate this constraint first."));
  filter_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  filter_->setMinimumContentsLength(14);
  header()->addWidget(filter_);
  set_up_table();
  body()->addWidget(table_, 1);
  quieten(count_);
  body()->addWidget(count_);
  clear();

  connect(filter_, &QComboBox::currentIndexChanged, this, &CounterexampleList::filter);
  connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& rows) {
    if (!rows.isEmpty()) Q_EMIT chosen(order_->mapToSource(rows.front().topLeft()).row());
  });
  connect(table_, &QTableView::activated, this,
          [this](const QModelIndex& index) { Q_EMIT chosen(order_->mapToSource(index).row()); });
}

void CounterexampleList::set_up_table() {
  table_->setObjectName("counterexamples");
  table_->setAccessibleName(tr("Counterexamples"));
  table_->setModel(order_);
  table_->setSelectionBehavior(QAbstractItemView::SelectRows);
  table_->setSelectionMode(QAbstractItemView::SingleSelection);
  table_->setTabKeyNavigation(false);
  table_->setAlternatingRowColors(true);
  table_->setShowGrid(false);
  table_->setWordWrap(false);
  table_->setSortingEnabled(true);
  table_->sortByColumn(CounterexampleModel::kNumber, Qt::AscendingOrder);
  table_->verticalHeader()->hide();
  table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
  QHeaderView* columns = table_->horizontalHeader();
  columns->setSectionResizeMode(CounterexampleModel::kConstraint, QHeaderView::Stretch);
  columns->setHighlightSections(false);
  // Fitting them to their contents would read every row.
  for (int column = 0;
       const char* widest : {"10,000 ", "a_constraint ", "10.005 ", "-0.000123 ", "-1,234.5 ", "1,000% "}) {
    const QString title = model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
    columns->resizeSection(
        column++, 8 + std::max(fontMetrics().horizontalAdvance(widest), fontMetrics().horizontalAdvance(title) + 10));
  }
}

void CounterexampleList::clear() {
  model_->clear();
  filter_->clear();
  filter_->addItem(tr("All constraints"));
  show_count();
}

void CounterexampleList::follow(std::shared_ptr<const RunRecord> record) {
  const int known = model_->rowCount();
  model_->follow(std::move(record));
  std::set<std::string> seen;
  for (int row = known; row < model_->rowCount(); ++row) {
    const std::string& violation = model_->at(row).violation;
    if (seen.insert(violation).second && filter_->findData(to_qt(violation)) < 0)
      filter_->addItem(model_->index(row, CounterexampleModel::kConstraint).data().toString(), to_qt(violation));
  }
  show_count();
}

void CounterexampleList::filter() {
  order_->keep_only(filter_->currentData().toString());
  table_->scrollTo(table_->currentIndex());
  show_count();
}

void CounterexampleList::show_count() {
  const int all = model_->rowCount();
  count_->setText(all == 0
                      ? tr("No policy of this run has been seen to fail on the exact plant.")
                      : tr("%L1 of %L2 failed scenarios. Click one to replay it.").arg(order_->rowCount()).arg(all));
}

void CounterexampleList::choose(int counterexample) {
  const QModelIndex wanted = model_->index(counterexample, 0);
  if (!wanted.isValid()) return;
  if (!order_->mapFromSource(wanted).isValid()) filter_->setCurrentIndex(0);
  choose_none();
  table_->setCurrentIndex(order_->mapFromSource(wanted));
  table_->scrollTo(table_->currentIndex());
}

void CounterexampleList::choose_none() { table_->clearSelection(); }

}  // namespace smces::ui
