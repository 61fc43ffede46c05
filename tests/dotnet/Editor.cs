// Stands in for Godot's editor. How that loads a game was read in its PluginLoadContext.cs.
#if NET
using System;
using System.IO;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Runtime.Loader;

public static class Editor
{
    /// <summary>Plays the game at that path twice, as after a rebuild. Fails if it cannot be unloaded.</summary>
    public static int Start(IntPtr text, int length)
    {
        string game = Marshal.PtrToStringUTF8(text, length);
        if (AppContext.BaseDirectory == "")
            AppContext.SetData("APP_CONTEXT_BASE_DIRECTORY", Path.GetDirectoryName(game) + "/");
        for (int round = 0; round < 2; ++round)
        {
            WeakReference context = PlayAndUnload(game);
            for (int tries = 0; context.IsAlive && tries < 100; ++tries)
            {
                GC.Collect();
                GC.WaitForPendingFinalizers();
            }
            if (context.IsAlive) throw new InvalidOperationException("The game cannot be unloaded.");
        }
        return 0;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static WeakReference PlayAndUnload(string game)
    {
        var context = new FromMemory(game);
        // Godot listens too, and an event takes delegates of only one type.
        context.Unloading += sender =>
        {};
        Type entry = context.LoadFromAssemblyName(new AssemblyName("Game")).GetType("Game");
        entry.GetMethod("Start").Invoke(null, new object[] { IntPtr.Zero, 0 });
        context.Unload();
        return new WeakReference(context, trackResurrection: true);
    }

    sealed class FromMemory : AssemblyLoadContext
    {
        readonly AssemblyDependencyResolver dependencies;

        public FromMemory(string game) : base(isCollectible: true)
        {
            dependencies = new AssemblyDependencyResolver(game);
        }

        protected override Assembly Load(AssemblyName name) =>
            dependencies.ResolveAssemblyToPath(name) is string path
                ? LoadFromStream(new MemoryStream(File.ReadAllBytes(path)))
                : null;

        protected override IntPtr LoadUnmanagedDll(string name) =>
            dependencies.ResolveUnmanagedDllToPath(name) is string path ? LoadUnmanagedDllFromPath(path) : IntPtr.Zero;
    }
}
#endif
