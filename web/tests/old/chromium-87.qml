// A window that holds one page. Qt 5's web engine is Chromium 87.

import QtQuick 2.0
import QtQuick.Window 2.0
import QtWebEngine 1.7

Window {
    width: 1100
    height: 720
    visible: true

    WebEngineView {
        anchors.fill: parent
        url: "about:blank"
    }
}
