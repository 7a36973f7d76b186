<?xml version="1.0" encoding="utf-8"?>
<!-- Fyne's own manifest asks for the network and for storage. This one asks for nothing. -->
<manifest
	xmlns:android="http://schemas.android.com/apk/res/android"
	package="dev.tilewise.app"
	android:versionCode="2"
	android:versionName="0.2.0">

	<application android:label="Tilewise">
		<activity android:name="org.golang.app.GoNativeActivity"
			android:label="Tilewise"
			android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboard|keyboardHidden|uiMode"
			android:exported="true"
			android:launchMode="singleTask"
			android:windowSoftInputMode="stateHidden"
			android:theme="@android:style/Theme">
			<meta-data android:name="android.app.lib_name" android:value="Tilewise" />
			<intent-filter>
				<action android:name="android.intent.action.MAIN" />
				<category android:name="android.intent.category.LAUNCHER" />
			</intent-filter>
		</activity>
	</application>
</manifest>
