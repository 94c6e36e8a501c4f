#include "ui/window/language.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QMenu>
#include <QSettings>
#include <QTranslator>
#include <clocale>

namespace smces::ui {
namespace {

constexpr const char* kLanguageKey = "language";
constexpr const char* kFolder = ":/i18n";

QStringList languages() {
  QStringList codes{"en"};
  for (const QFileInfo& file : QDir(kFolder).entryInfoList()) codes.append(file.baseName().section('_', 1));
  return codes;
}

/// The first of the user's languages that the workbench has.
QString system_language() {
  for (const QString& wanted : QLocale::system().uiLanguages()) {
    if (languages().contains(wanted)) return wanted;
  }
  return "en";
}

}  // namespace

QString remembered_language() {
  const QString code = QSettings().value(kLanguageKey).toString();
  return languages().contains(code) ? code : QString();
}

bool use_language(const QString& code) {
  // Qt hands the user's locale to the C library, whose numbers go into files and come out of them.
  std::setlocale(LC_NUMERIC, "C");  // NOLINT(concurrency-mt-unsafe): before any other thread
  if (!code.isEmpty() && !languages().contains(code)) return false;
  const QString chosen = code.isEmpty() ? system_language() : code;
  QLocale::setDefault(chosen == system_language() ? QLocale::system() : QLocale(chosen));
  qDeleteAll(qApp->findChildren<QTranslator*>());
  for (const QString& stem :
       {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_", kFolder + QString("/smces_")}) {
    auto* translator = new QTranslator(qApp);
    if (translator->load(stem + chosen)) QCoreApplication::installTranslator(translator);
  }
  return true;
}

QMenu* make_language_menu(QWidget* parent) {
  auto* menu = new QMenu(QCoreApplication::translate("Language", "&Language"), parent);
  auto* group = new QActionGroup(menu);
  for (const QString& code : QStringList(QString()) + languages()) {
    // Qt's own name for English is "American English".
    const QString name = code == "en" ? "English"
                                      : QCoreApplication::translate("Language", "%1 (translated by a model)")
                                            .arg(QLocale(code).nativeLanguageName());
    QAction* action = menu->addAction(code.isEmpty() ? QCoreApplication::translate("Language", "As the &System") : name,
                                      menu, [code] { QSettings().setValue(kLanguageKey, code); });
    action->setObjectName("language_" + code);
    action->setCheckable(true);
    action->setChecked(code == remembered_language());
    group->addAction(action);
  }
  return menu;
}

}  // namespace smces::ui
