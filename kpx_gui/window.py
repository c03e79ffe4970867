"""The main window: menus, tabs and wiring."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QStackedWidget

from kpx_core.base.assets import SAMPLE
from kpx_core.project.collection.concordance import Line
from kpx_core.project.store import SUFFIX
from kpx_core.readers import AmbiguousColumns
from kpx_gui import theme
from kpx_gui.dialogs.exporting import ask_export
from kpx_gui.dialogs.help import show_about, show_keys
from kpx_gui.dialogs.paste import ask_text, title_for
from kpx_gui.dialogs.problems import ask_columns
from kpx_gui.dialogs.waiting import wait_for
from kpx_gui.frame.start import StartScreen
from kpx_gui.frame.status import Banner, StatusBar
from kpx_gui.i18n import LANGUAGES, tr
from kpx_gui.keyboard import trigger_as_latin
from kpx_gui.state.workspace import Workspace
from kpx_gui.tabs.categories.tab import CategoriesTab
from kpx_gui.tabs.collection.tab import CollectionTab
from kpx_gui.tabs.documents.tab import DocumentsTab
from kpx_gui.tabs.documents.tools import Tools
from kpx_gui.tabs.evaluation.tab import EvaluationTab
from kpx_gui.tabs.method.tab import MethodTab
from kpx_gui.widgets import choosers
from kpx_gui.widgets.controls import GAP, action, column, holder, keys_text, row, scrolling, tabs, tool

FIRST_SIZE = (1360, 840)
PRESENTED_WIDTH = 1100
TAB_ICONS = ("file-document-outline", "bookshelf", "function-variant", "chart-line", "tag-multiple-outline")


class MainWindow(QMainWindow):
    language_changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace, self._settings = workspace, workspace.settings
        workspace.setParent(self)
        self.setAcceptDrops(True)
        self._make_actions()
        self.documents, self.collection = DocumentsTab(workspace), CollectionTab(workspace)
        self.evaluation, self.categories = EvaluationTab(workspace, self.sample.trigger), CategoriesTab(workspace)
        self.method = MethodTab(self.documents.opened)
        self.tools = Tools(workspace, self.documents)
        pages = {
            tr("Documents"): self.documents,
            tr("Collection"): self.collection,
            tr("Method"): self.method,
            tr("Evaluation"): self.evaluation,
            tr("Categories"): self.categories,
        }
        self.tabs = tabs(tr("Sections"), pages)
        for place, (picture, page) in enumerate(zip(TAB_ICONS, pages.values(), strict=True)):
            self.tabs.setTabIcon(place, theme.icon(picture))
            page.setContentsMargins(0, GAP, 0, 0)
        shortcuts = (self.open_files, self.open_folder, self.paste, self.undo, self.redo, self.export)
        self.tabs.setCornerWidget(holder(row(*map(tool, shortcuts))))
        self.start = StartScreen(workspace, (self.open_files, self.open_folder, self.paste, self.sample))
        self.pages, self.banner, self.status = QStackedWidget(), Banner(workspace), StatusBar(workspace)
        self.pages.addWidget(self.start)
        self.pages.addWidget(self.tabs)
        body = column((scrolling(self.pages, "KPX"), 1), self.banner)
        body.setContentsMargins(GAP, 0, GAP, 0)
        self.setCentralWidget(holder(body))
        self.setStatusBar(self.status)
        self._make_menus()

        workspace.project_changed.connect(self._follow_project)
        workspace.held.connect(partial(wait_for, self, workspace.tasks))
        workspace.renamed.connect(self._show_title)
        workspace.document_wanted.connect(self._show_document)
        workspace.problems_found.connect(self._ask_about)
        self.collection.contexts.line_chosen.connect(self._show_line)
        self.evaluation.results.alpha_used.connect(lambda: self.tabs.setCurrentIndex(0))
        self.tabs.currentChanged.connect(self._follow_tab)
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_system_theme)
        if not self.restoreGeometry(self._settings.geometry):
            self.resize(size := self.screen().availableSize().boundedTo(QSize(*FIRST_SIZE)))
            if size != QSize(*FIRST_SIZE):  # Its frame would push it off the screen.
                self.setWindowState(Qt.WindowState.WindowMaximized)
        self._follow_project()
        self._show_title()

    def _make_actions(self) -> None:
        workspace, settings = self.workspace, self._settings
        self.open_files = action(
            self,
            tr("&Open files…"),
            lambda: workspace.open(choosers.ask_documents(self, settings, tr("Open files"))),
            "file-plus-outline",
            "Ctrl+O",
        )
        self.open_folder = action(
            self,
            tr("Open a &folder…"),
            lambda: workspace.open(choosers.ask_folder(self, settings, tr("Open a folder"))),
            "folder-open-outline",
            "Ctrl+Shift+O",
        )
        self.paste = action(
            self, tr("Paste &text…"), lambda: ask_text(self, workspace), "clipboard-text-outline", "Ctrl+V"
        )
        self.sample = action(self, tr("Try the sa&mple"), self._open_sample, "flask-outline")
        self.open_project = action(self, tr("Open a &project…"), self._ask_project, "book-open-outline", "Ctrl+Alt+O")
        self.save_as = action(self, tr("&Save project as…"), self._ask_save, "content-save-outline", "Ctrl+Shift+S")
        action(self, tr("Save"), self._save, "", "Ctrl+S")
        self.export = action(
            self,
            tr("&Export…"),
            lambda: ask_export(self, workspace, self.documents.documents.scopes()),
            "export-variant",
            "Ctrl+E",
        )
        self.close_project = action(self, tr("&Close project"), workspace.close, "", "Ctrl+W")
        self.present = action(self, tr("&Present"), self._present, "presentation", "F5")
        self.present.setCheckable(True)
        self.undo = workspace.history.createUndoAction(self, tr("Undo"))
        self.redo = workspace.history.createRedoAction(self, tr("Redo"))
        for each, picture, keys in ((self.undo, "undo", ["Ctrl+Z"]), (self.redo, "redo", ["Ctrl+Shift+Z", "Ctrl+Y"])):
            each.setIcon(theme.icon({"undo": "redo", "redo": "undo"}[picture] if self.isRightToLeft() else picture))
            each.setShortcuts([QKeySequence(key) for key in keys])

    def _make_menus(self) -> None:
        tab, tools = self.documents, self.tools
        phrases, reading, documents = tab.phrases, tab.reading, tab.documents
        quit = action(self, tr("&Quit"), self.close, "", "Ctrl+Q")
        opening = [self.open_files, self.open_folder, self.paste, self.sample]
        self._menu(tr("&File"), opening, [self.open_project, self.save_as, self.close_project], [self.export], [quit])
        finding = [reading.start_find, reading.next, reading.previous, documents.search]
        self._edit_menu = self._menu(
            tr("&Edit"),
            [self.undo, self.redo],
            [phrases.copy],
            finding,
            [tab.bar.matching, documents.join, documents.remove],
        )
        self._review_menu = self._menu(
            tr("&Review"),
            [phrases.accept, phrases.reject, phrases.clear, phrases.edit, phrases.take, phrases.add, phrases.exclude],
            [phrases.finish, phrases.reopen, documents.next, documents.previous, tools.accept_many],
            [tools.terms, tools.add_to_many],
            [tab.switch, tab.headings.learn, tab.headings.starter],
            [tools.learn, tools.revert],
            [tools.load_vocabulary, tools.match_terms, tools.limit, tools.vocabularies],
        )
        sections = [
            action(
                self, self.tabs.tabText(place), partial(self.tabs.setCurrentIndex, place), picture, f"Ctrl+{place + 1}"
            )
            for place, picture in enumerate(TAB_ICONS)
        ]
        view = self._menu(
            tr("&View"),
            sections,
            [reading.zoom_in, reading.zoom_out, reading.show_page, reading.open_original],
            [self.present],
            [],
        )
        system = {"": tr("As the system")}
        self.themes = self._choices(
            view.addMenu(tr("&Theme")),
            system | {"light": tr("Light"), "dark": tr("Dark")},
            self._settings.theme,
            self._set_theme,
        )
        self.languages = self._choices(
            view.addMenu(tr("&Language")), system | LANGUAGES, self._settings.language, self._set_language
        )
        self._menu(
            tr("&Help"),
            [
                action(self, tr("&Keyboard"), lambda: show_keys(self), "keyboard-outline", "F1"),
                action(self, tr("&About KPX"), lambda: show_about(self)),
            ],
        )

    def _menu(self, title: str, *groups: Sequence[QAction]) -> QMenu:
        menu = self.menuBar().addMenu(title)
        for place, group in enumerate(groups):
            if place:
                menu.addSeparator()
            menu.addActions(group)
        for each in menu.actions():
            if self.isRightToLeft() and not each.shortcut().toString()[-1:].isalnum() and not each.shortcut().isEmpty():
                each.setIconText(each.iconText())
                each.setText(f"{each.text()}\t{keys_text(each)}")
        return menu

    def _choices(
        self, menu: QMenu, names: dict[str, str], current: str, choose: Callable[[str], None]
    ) -> dict[str, QAction]:
        group, made = (
            QActionGroup(menu),
            {value: action(menu, name, partial(choose, value)) for value, name in names.items()},
        )
        for value, each in made.items():
            each.setCheckable(True)
            each.setChecked(value == current)
            group.addAction(each)
        return made

    def _present(self) -> None:
        """Full screen, with everything larger, as far as the screen has room."""
        is_on = self.present.isChecked()
        theme.set_zoom(min(max(self.screen().size().width() / PRESENTED_WIDTH, 1.15), 1.6) if is_on else 1)
        theme.apply(self._settings.theme)
        self.setWindowState(
            self.windowState() ^ Qt.WindowState.WindowFullScreen if is_on != self.isFullScreen() else self.windowState()
        )

    def _set_theme(self, name: str) -> None:
        self._settings.theme = name
        theme.apply(name)

    def _follow_system_theme(self) -> None:
        theme.apply(self._settings.theme)

    def _set_language(self, code: str) -> None:
        self._settings.language = code
        self.language_changed.emit()

    def _open_sample(self) -> None:
        self.workspace.close()  # The sample never mixes with the user's documents.
        self.workspace.add_files([SAMPLE])
        self.workspace.note(
            tr(
                "The sample's articles and gold phrases are model-written and model-labelled. They are for "
                "demonstration, not for measuring accuracy."
            )
        )

    def _ask_project(self) -> None:
        self.workspace.open(
            choosers.ask_files(self, self._settings, tr("Open a project"), choosers.kind(tr("KPX project"), [SUFFIX]))
        )

    def _save(self) -> None:
        project = self.workspace.project
        if project and (project.read_only or self.workspace.unnamed.holds(project.path)):
            self._ask_save()
        elif project:
            self.workspace.note(tr("Everything is already saved, as it is done."))

    def _ask_save(self) -> None:
        if path := choosers.ask_target(self, self._settings, tr("Save project as"), "", {SUFFIX: tr("KPX project")}):
            self.workspace.save_as(path)

    def _ask_about(self, problems: list[object]) -> None:
        if len(problems) == 1 and isinstance(problems[0], AmbiguousColumns):
            ask_columns(self, self.workspace, problems[0])

    def _follow_project(self) -> None:
        is_open = self.workspace.project is not None
        self.tabs.setCurrentIndex(0)
        self.pages.setCurrentWidget(self.tabs if is_open else self.start)
        for each in (self.save_as, self.export, self.close_project, self._edit_menu.menuAction()):
            each.setEnabled(is_open)
        self._follow_tab()
        if is_open:
            self.documents.phrases.list.setFocus()

    def _follow_tab(self) -> None:
        """Keys that review phrases act only where their effect can be seen."""
        in_documents = self.workspace.project is not None and self.tabs.currentWidget() is self.documents
        finding, documents = self.documents.reading.start_find, self.documents.documents
        for each in (self._review_menu.menuAction(), finding, documents.search, documents.join, documents.remove):
            each.setEnabled(in_documents)
        lists = (self.documents.phrases.list, self.collection.phrases, self.categories.review.table)
        for view in lists:
            if view.isVisibleTo(self) and not self.tabs.tabBar().hasFocus():
                view.setFocus()

    def _show_title(self) -> None:
        project = self.workspace.project
        name = project and (tr("Unnamed project") if self.workspace.unnamed.holds(project.path) else project.path.stem)
        self.setWindowTitle(f"{name} — KPX" if name else "KPX")

    def _show_document(self, id: int, phrase: str) -> None:
        self.tabs.setCurrentWidget(self.documents)
        self.documents.show_document(id, phrase)

    def _show_line(self, line: Line | None) -> None:
        self.tabs.setCurrentWidget(self.documents)
        self.documents.show_line(line)

    def remember_layout(self) -> None:
        if self.present.isChecked():
            self.present.trigger()
        self._settings.geometry = self.saveGeometry()
        if self.workspace.project:
            self._settings.panes = self.documents.panes.saveState()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.present.isChecked():
            self.present.trigger()
        elif not trigger_as_latin(self, event):
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if any(url.isLocalFile() for url in data.urls()) or (
            data.hasText() and not data.hasUrls() and not event.source()
        ):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        data = event.mimeData()
        if data.hasUrls():
            self.workspace.open([Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()])
        else:
            self.workspace.add_text(title_for(data.text()), data.text())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.remember_layout()
        self.workspace.tasks.shut()
        self.workspace.close()
        event.accept()
